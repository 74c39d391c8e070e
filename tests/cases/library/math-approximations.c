/* Fourteen digits, as Lua shows them; results that should be exact are. */
#include <errno.h>
#include <math.h>
#include <stdio.h>

int main(void) {
  volatile double zero = 0;
  printf("%.14g %.14g %.14g\n", sin(100), exp(-3.5), pow(1.5, 20.25));
  printf("%.14g %.14g\n", log(10), atan2(-1, -2));
  printf("%a %a %a %a\n", log10(1000), log2(8), pow(-10, 15), pow(2, -1074));
  errno = 0;
  printf("%d", isnan(sqrt(zero - 1)) && errno == EDOM);
  printf(" %d\n", log(zero) == -HUGE_VAL && errno == ERANGE);
  return 0;
}
// germ: refuses a fraction or exponent
