#include <stdio.h>

static long long counter = 0xffffffffLL;

int main(void) {
  const char *digits = "18446744073709551557";
  unsigned long long parsed = 0;
  long long only_high = 1LL << 32, index = 2;
  int minus = -2, table[] = {10, 20, 30, 40};
  while (*digits) parsed = parsed * 10 + (*digits++ - '0');
  printf("%llu %lld %llu\n", parsed, (long long)parsed, parsed / 1000000007);
  printf("%lld %lld %lld\n", (long long)minus, (long long)(unsigned)minus, (long long)(signed char)parsed);
  printf("%d %d %d %d\n", !only_high, only_high && 1, only_high ? 1 : 0, (int)only_high);
  printf("%d %d %d\n", table[index], *(table + 3 - index), (int)sizeof index);
  printf("%lld ", counter++);
  printf("%lld ", counter--);
  printf("%lld\n", -counter);
  return 0;
}

