/* Remainders, which are always exact. */
#include "internal.h"

/* Long division of two finite values, x no smaller in exponent. Leaves the remainder in `x` and
   returns the low bits of the quotient. */
static unsigned divide_whole(__real_t *x, const __real_t *y) {
  __i64 left = {x->low, x->high}, divisor = {y->low, y->high};
  int steps = x->exponent - y->exponent;
  unsigned quotient = !__u64_less(left, divisor);
  if (quotient) left = __i64_sub(left, divisor);
  for (; steps >= 32; steps -= 32) quotient = __next_quotient_word(&left, y->high, y->low);
  for (; steps; steps--) {
    int fits = left.high >= TOP_BIT;
    left = __i64_add(left, left);
    fits = fits || !__u64_less(left, divisor);
    if (fits) left = __i64_sub(left, divisor);
    quotient = quotient * 2 + fits;
  }
  x->exponent = y->exponent;
  x->high = left.high;
  x->low = left.low;
  __real_normalize(x);
  return quotient;
}

/* With a place for the quotient, that is rounded to nearest; without, towards zero. */
static void take_remainder(__real_t *x, __real_t *y, int *nearest_quotient) {
  unsigned quotient = 0;
  int opposite = x->negative != y->negative, order;
  if (nearest_quotient) *nearest_quotient = 0;
  if (x->kind == REAL_NAN || y->kind == REAL_NAN) {
    __real_add(x, y);
    return;
  }
  if (x->kind == REAL_INFINITE || y->kind == REAL_ZERO)
    __real_from_long_double(x, __domain_error(1));
  if (x->kind != REAL_FINITE || y->kind != REAL_FINITE) return;
  if (x->exponent >= y->exponent) quotient = divide_whole(x, y);
  if (!nearest_quotient) return;
  y->negative = x->negative;
  y->exponent--;
  order = x->negative ? __real_compare(y, x) : __real_compare(x, y);
  y->exponent++;
  if (order > 0 || (order == 0 && quotient & 1)) {
    y->negative = !x->negative;
    __real_add(x, y);
    quotient++;
  }
  *nearest_quotient = opposite ? -(int)(quotient & 7) : (int)(quotient & 7);
}

#define DEFINE(type, name, suffix, bits) \
  type remquo##suffix(type dividend, type divisor, int *quotient) { \
    __real_t x, y; \
    __real_from_##name(&x, dividend); \
    __real_from_##name(&y, divisor); \
    take_remainder(&x, &y, quotient); \
    return __real_to_##name(&x); \
  } \
  type fmod##suffix(type dividend, type divisor) { return remquo##suffix(dividend, divisor, 0); } \
  type remainder##suffix(type dividend, type divisor) { \
    int quotient; \
    return remquo##suffix(dividend, divisor, &quotient); \
  }
FOR_EACH_TYPE(DEFINE)
