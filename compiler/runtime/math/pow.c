/* Powers. */
#include "internal.h"

enum parity { FRACTION, EVEN, ODD };

static enum parity parity_of(long double value) {
  __real_t x;
  __real_from_long_double(&x, value);
  if (x.kind != REAL_FINITE || x.exponent > 63) return EVEN;
  __real_shift_right(&x, 63 - x.exponent);
  return x.rest ? FRACTION : x.low & 1 ? ODD : EVEN;
}

/* Whether multiplying out x^count stays in range and rounds at most a few times. */
static int multiplies_well(long double value, int count) {
  __real_t x;
  int spare_bits = 0;
  __real_from_long_double(&x, value);
  if (count * (x.exponent < 0 ? -x.exponent : x.exponent + 1) > 16000) return 0;
  if (count <= 3 || x.low) return count <= 3;
  for (x.high <<= 1; x.high; x.high <<= 1) spare_bits++;
  return spare_bits * count < 64;
}

static long double multiplied_out(long double x, int count) {
  long double result = 1;
  for (;; x *= x) {
    if (count & 1) result *= x;
    if (!(count >>= 1)) return result;
  }
}

/* For a positive x and any y, both finite. */
static long double positive_power(long double x, long double y, enum parity parity) {
  long double upper, lower, y_upper;
  if (parity != FRACTION && __exponent_of(y) < 14) {
    int count = fabsl(y);
    if (multiplies_well(x, count))
      return __signbitl(y) ? 1 / multiplied_out(x, count) : multiplied_out(x, count);
  }
  upper = __log_in_parts(x, &lower);
  if (__exponent_of(y) > 100) y = copysignl(1e30L, y); /* out of range still, but finite */
  y_upper = __upper_part(y);
  return __exp_of_sum(y_upper * upper, (y - y_upper) * upper + y * lower);
}

long double powl(long double x, long double y) {
  int x_exponent = __exponent_of(x), y_exponent = __exponent_of(y);
  enum parity parity = parity_of(y);
  long double size = fabsl(x), result;
  if (y_exponent == -NOT_FINITE || x == 1) return 1;
  if (x_exponent == NOT_FINITE || y_exponent == NOT_FINITE || x_exponent == -NOT_FINITE) {
    if (isnan(x) || isnan(y)) return x + y;
    if (size == 1) return 1;
    if (size == 0 && y < 0 && !isinf(y)) return __pole_error(__signbitl(x) && parity == ODD);
    result = (size > 1) == (y > 0) ? HUGE_VALL : 0;
  } else {
    if (__signbitl(x) && parity == FRACTION) return __domain_error(1);
    result = positive_power(size, y, parity);
  }
  return parity == ODD ? copysignl(result, x) : result;
}
NARROW_VERSIONS_OF_TWO(pow)
