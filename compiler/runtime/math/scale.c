/* Multiplying by a power of two, rounded once. */
#include <math.h>
#include "../wide/real.h"

static void real_scale(__real_t *x, int exponent, int bits) {
  x->exponent += exponent > 40000 ? 40000 : exponent < -40000 ? -40000 : exponent;
  __real_check_range(x, bits);
}

float ldexpf(float value, int exponent) {
  __real_t x;
  __real_from_float(&x, value);
  real_scale(&x, exponent, F32_BITS);
  return __real_to_float(&x);
}

double ldexp(double value, int exponent) {
  __real_t x;
  __real_from_double(&x, value);
  real_scale(&x, exponent, F64_BITS);
  return __real_to_double(&x);
}

long double ldexpl(long double value, int exponent) {
  __real_t x;
  __real_from_long_double(&x, value);
  real_scale(&x, exponent, F80_BITS);
  return __real_to_long_double(&x);
}
