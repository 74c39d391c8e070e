/* Exponentials and the hyperbolic functions. */
#include "internal.h"

/* e^r - 1, for |r| up to a little over ln(2) / 2. */
static long double small_expm1(long double r) {
  return r + r * r * __series(r, __over_factorials, 15, 1);
}

static int nearest_integer(long double x) { return __signbitl(x) ? x - 0.5L : x + 0.5L; }

/* For an x near 1. */
static long double times_power_of_two(long double x, int exponent) {
#ifdef __sprout_fpu__
  if (exponent > -1023 && exponent < 1024) {
    union { long long bits; double value; } power = {(long long)(exponent + 1023) << 52};
    return x * power.value;
  }
#endif
  return ldexpl(x, exponent);
}

/* The result for an argument that is too large in size to be worked on. */
static long double exp_out_of_range(long double x) {
  if (__exponent_of(x) != NOT_FINITE) return ldexpl(1, x < 0 ? -NOT_FINITE : NOT_FINITE);
  return x < 0 ? 0 : x;
}

long double __exp_of_sum(long double upper, long double lower) {
  long double twos;
  int count;
  if (__exponent_of(upper) > 14) return exp_out_of_range(upper);
  twos = count = nearest_integer(upper * LOG2_E);
  return times_power_of_two(
      1 + small_expm1((upper - twos * LN2_UPPER) + (lower - twos * LN2_LOWER)), count);
}

long double expl(long double x) { return __exp_of_sum(x, 0); }
NARROW_VERSIONS(exp)

long double exp2l(long double x) {
  int count;
  if (__exponent_of(x) > 14) return exp_out_of_range(x);
  count = nearest_integer(x);
  return times_power_of_two(1 + small_expm1((x - count) * LN2), count);
}
NARROW_VERSIONS(exp2)

long double expm1l(long double x) {
  int exponent = __exponent_of(x), count;
  long double power;
  if (exponent < -66) return x;
  if (exponent > 5) return x < 0 ? -1 : expl(x);
  count = nearest_integer(x * LOG2_E);
  power = times_power_of_two(1, count);
  return power * small_expm1(x - count * LN2_UPPER - count * LN2_LOWER) + (power - 1);
}
NARROW_VERSIONS(expm1)

/* e^x / 2, which may fit where e^x does not. */
static long double half_exp(long double x) { return __exp_of_sum(x - LN2_UPPER, -LN2_LOWER); }

long double sinhl(long double x) {
  long double grown;
  if (__exponent_of(x) > 4) return copysignl(half_exp(fabsl(x)), x);
  grown = expm1l(fabsl(x));
  return copysignl((grown + grown / (grown + 1)) / 2, x);
}
NARROW_VERSIONS(sinh)

long double coshl(long double x) {
  long double power;
  if (__exponent_of(x) > 4) return half_exp(fabsl(x));
  power = expl(fabsl(x));
  return (power + 1 / power) / 2;
}
NARROW_VERSIONS(cosh)

long double tanhl(long double x) {
  long double grown;
  if (__exponent_of(x) > 4) return isnan(x) ? x : copysignl(1, x);
  grown = expm1l(2 * fabsl(x));
  return copysignl(grown / (grown + 2), x);
}
NARROW_VERSIONS(tanh)
