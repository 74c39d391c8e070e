/* Logarithms and the inverse hyperbolic functions. */
#include "internal.h"

/* With x = m 2^k and s = (m - 1) / (m + 1), log x = k log 2 + 2 (s + s^3 / 3 + s^5 / 5 + ...). */
long double __log_in_parts(long double x, long double *lower) {
  long double m, twos, sum, sum_upper, s, s_upper, s_lower, square, large, small, upper;
  __real_t parts;
  int k;
  __real_from_long_double(&parts, x);
  k = parts.exponent + (parts.high > 0xb504f333U); /* so that m is within a root of 2 from 1 */
  parts.exponent -= k;
  m = __real_to_long_double(&parts);
  twos = k;

  sum = m + 1;
  sum_upper = __upper_part(sum);
  s = (m - 1) / sum;
  s_upper = __upper_part(s);
  s_lower = (((m - 1) - s_upper * sum_upper) - s_upper * (m - (sum_upper - 1))) / sum;
  square = s * s;

  large = twos * LN2_UPPER;
  small = 2 * (s_lower + s * square * __series(square, __over_odd_numbers, 13, 1));
  small += twos * LN2_LOWER;
  s_upper += s_upper;
  upper = __upper_part(large + s_upper + small);
  *lower = ((large - upper) + s_upper) + small;
  return upper;
}

/* The logarithm times a constant that is given in two parts. */
static long double scaled_log(long double x, long double by_upper, long double by_lower) {
  int exponent = __exponent_of(x);
  long double upper, lower;
  if (exponent == -NOT_FINITE) return __pole_error(1);
  if (__signbitl(x) && !isnan(x)) return __domain_error(1);
  if (exponent == NOT_FINITE) return x;
  upper = __log_in_parts(x, &lower);
  if (!by_lower) return upper + lower;
  return upper * by_upper + (upper * by_lower + lower * (by_upper + by_lower));
}

long double logl(long double x) { return scaled_log(x, 1, 0); }
NARROW_VERSIONS(log)

long double log2l(long double x) {
  return scaled_log(x, 2 * 3098164009.0L / TWO_TO_32, 1.675171316488651106893921e-10L);
}
NARROW_VERSIONS(log2)

long double log10l(long double x) {
  if (x < 0) return __domain_error(0); /* glibc gives this NaN no sign */
  return scaled_log(x, 1865280596.0L / TWO_TO_32, 1.414982685385800907916051e-10L);
}
NARROW_VERSIONS(log10)

long double log1pl(long double x) {
  int exponent = __exponent_of(x);
  long double sum = 1 + x;
  if (exponent < -65) return x;
  if (exponent > 62 || sum <= 0) return logl(sum);
  /* The second term makes up for what rounding the sum lost. */
  return logl(sum) + (x - (sum - 1)) / sum;
}
NARROW_VERSIONS(log1p)

long double asinhl(long double x) {
  long double size = fabsl(x);
  if (__exponent_of(x) > 32) return copysignl(logl(size) + LN2, x);
  return copysignl(log1pl(size + x * x / (1 + sqrtl(1 + x * x))), x);
}
NARROW_VERSIONS(asinh)

long double acoshl(long double x) {
  if (x < 1) return __domain_error(1);
  if (__exponent_of(x) > 32) return logl(x) + LN2;
  return log1pl((x - 1) + sqrtl((x - 1) * (x + 1)));
}
NARROW_VERSIONS(acosh)

long double atanhl(long double x) {
  long double size = fabsl(x);
  if (size > 1) return __domain_error(1);
  if (size == 1) return __pole_error(__signbitl(x));
  return copysignl(log1pl(2 * size / (1 - size)) / 2, x);
}
NARROW_VERSIONS(atanh)
