// not on sh: too much work for a shell
/* The error and gamma functions, each in every range that has its own method. */
#include <math.h>
#include <stdio.h>

int main(void) {
  printf("%.14g %.14g %.14g %.14g\n", erf(0.3), erf(-2), erfc(1), erfc(12));
  printf("%.17g %.14g %.14g %.14g\n", tgamma(19), tgamma(0.5), tgamma(-2.5), tgamma(150.25));
  printf("%.14g %.14g %.14g %.14g\n", lgamma(1 + 1e-9), lgamma(2.25), lgamma(1e5), lgamma(-0.5));
  printf("%.14g %.14g %.17Lg\n", sin(1e22), cbrt(-27), expl(1));
  return 0;
}
// germ: refuses a fraction or exponent
