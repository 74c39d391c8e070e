/* Rounding, remainders and the parts of a value, with their signs. */
#include <float.h>
#include <math.h>
#include <stdio.h>

int main(void) {
  double whole, fraction = modf(-3.25, &whole), rest;
  int exponent, quotient;
  printf("%a %a %a %a %a %ld\n",
         floor(-0.5), ceil(-0.5), round(2.5), rint(2.5), trunc(-1.9), lround(-1.5));
  rest = remquo(7.5, -3, &quotient);
  printf("%a %a %a %d %a %a\n", fmod(-7.5, 2), fmod(1e300, 7), rest, quotient, whole, fraction);
  fraction = frexp(DBL_MIN / 8, &exponent);
  printf("%a %d %a %a\n", fraction, exponent, ldexp(3, -1075), nextafter(1, 0));
  printf("%a %a %La %a\n", sqrt(2), sqrtf(2), sqrtl(2), fma(0.1, 10, -1));
  printf("%d %d %d %d\n",
         fpclassify(FLT_MIN / 2) == FP_SUBNORMAL, !!isnan(NAN), !!signbit(-0.0), isinf(-HUGE_VAL));
  printf("%a %a %a\n", fmax(NAN, 1), copysign(2, -0.0), hypot(69, 5e-11));
  return 0;
}
// germ: refuses a fraction or exponent
