#include <stdio.h>

int folded = -2.5;

int main(void) {
  volatile double variable = -2.5;
  printf("%d %d %d %d\n", folded, (int)variable, (int)-7.9f, (int)-0.5);
  printf("%lld %llu\n", (long long)-4e18, (unsigned long long)1.8e19);
  return 0;
}
// germ: refuses a fraction or exponent
