/* 64-bit arithmetic: a generator, modular powers and decimal digits. */
#include <stdio.h>

typedef unsigned long long u64;

static u64 state = 0x0123456789abcdefULL;

static u64 next_random(void) {
  state = state * 0x2545f4914f6cdd1dULL + 11;
  return state ^ state >> 29;
}

static u64 power(u64 base, unsigned exponent, u64 modulus) {
  u64 result = 1;
  for (base %= modulus; exponent; exponent >>= 1) {
    if (exponent & 1) result = result * base % modulus;
    base = base * base % modulus;
  }
  return result;
}

static int digit_sum(long long number) {
  int sum = 0;
  for (; number; number /= 10) sum += (int)(number % 10);
  return sum;
}

int main(void) {
  u64 sum = 0;
  for (int round = 0; round < 20 * SCALE; round++) {
    sum += power(next_random(), 1000 + round % 24, 4000000007ULL) + digit_sum((long long)next_random());
    for (int i = 0; i < 40; i++) {
      u64 value = next_random();
      sum = value < sum ? sum - (value >> i) : (sum << 1) + value;
    }
  }
  printf("%llu\n", sum);
  return 0;
}
