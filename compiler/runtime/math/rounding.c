/* Rounding to a whole number. */
#include "internal.h"

enum direction { TOWARDS_ZERO, DOWNWARDS, UPWARDS, TIES_AWAY, TIES_TO_EVEN };

static void make_whole(__real_t *x, enum direction direction) {
  int grows;
  if (x->kind != REAL_FINITE || x->exponent >= 63) return;
  __real_shift_right(x, 63 - x->exponent);
  if (direction == TIES_TO_EVEN) grows = ROUNDS_UP(x->low, x->rest);
  else if (direction == TIES_AWAY) grows = x->rest >= TOP_BIT;
  else grows = x->rest && direction == (x->negative ? DOWNWARDS : UPWARDS);
  if (grows && ++x->low == 0) x->high++;
  x->rest = 0;
  __real_normalize(x);
}

#ifdef __sprout_fpu__
/* By way of an int, except where the result could be a negative zero. */
#define RETURN_IF_SMALL(x, direction) \
  do { \
    if (direction < TIES_AWAY && (x > 0 ? x < 0x1p30f : x <= -1 && x > -0x1p30f)) { \
      int part = x; \
      return part + (direction == UPWARDS && part < x) - (direction == DOWNWARDS && part > x); \
    } \
  } while (0)
#else
#define RETURN_IF_SMALL(x, direction)
#endif

#define DEFINE(type, name, suffix, bits) \
  static type whole##suffix(type value, enum direction direction) { \
    __real_t x; \
    RETURN_IF_SMALL(value, direction); \
    __real_from_##name(&x, value); \
    make_whole(&x, direction); \
    return __real_to_##name(&x); \
  } \
  type trunc##suffix(type x) { return whole##suffix(x, TOWARDS_ZERO); } \
  type floor##suffix(type x) { return whole##suffix(x, DOWNWARDS); } \
  type ceil##suffix(type x) { return whole##suffix(x, UPWARDS); } \
  type round##suffix(type x) { return whole##suffix(x, TIES_AWAY); } \
  type rint##suffix(type x) { return whole##suffix(x, TIES_TO_EVEN); } \
  type nearbyint##suffix(type x) { return whole##suffix(x, TIES_TO_EVEN); } \
  long lround##suffix(type x) { return whole##suffix(x, TIES_AWAY); } \
  long lrint##suffix(type x) { return whole##suffix(x, TIES_TO_EVEN); } \
  long long llround##suffix(type x) { return whole##suffix(x, TIES_AWAY); } \
  long long llrint##suffix(type x) { return whole##suffix(x, TIES_TO_EVEN); } \
  type modf##suffix(type x, type *integer) { \
    *integer = whole##suffix(x, TOWARDS_ZERO); \
    return copysign##suffix(x == *integer ? 0 : x - *integer, x); \
  }
FOR_EACH_TYPE(DEFINE)
