#include <stdio.h>

int main(void) {
  volatile double down = -3.99, large = 4e9, huge = 1.8e19;
  volatile int odd = 16777217;
  volatile unsigned top = 0xffffffff;
  volatile unsigned long long all = ~0ULL;
  volatile long long precise = 9007199254740993LL;
  volatile double rounded = precise;
  volatile float third = 1.0f / 3;
  printf("%d %d %u %llu %lld\n", (int)down, (signed char)down, (unsigned)large, (unsigned long long)huge, (long long)-large);
  printf("%d %lld %lld\n", (int)(float)odd, (long long)rounded, (long long)(long double)precise);
  printf("%a %a %a\n", (double)top, (double)(float)all, (double)third);
  printf("%d %d %d\n", third == 1.0 / 3, (float)(1.0 / 3) == third, odd == (float)odd);
  printf("%zu %zu %zu\n", sizeof(third * 2), sizeof(third * 2.0), sizeof(third * 2.0L));
  return 0;
}
// germ: refuses a fraction or exponent
