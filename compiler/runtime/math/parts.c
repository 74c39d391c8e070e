/* A value's class, sign and exponent, its neighbours, and the lesser or greater of two. */
#include <limits.h>
#include "internal.h"

static int class_of(const __real_t *x, int bits) {
  int least_exponent = bits == F32_BITS ? -126 : bits == F64_BITS ? -1022 : -16382;
  if (x->kind == REAL_FINITE) return x->exponent < least_exponent ? FP_SUBNORMAL : FP_NORMAL;
  return x->kind == REAL_ZERO ? FP_ZERO : x->kind == REAL_NAN ? FP_NAN : FP_INFINITE;
}

int __is_infinite(long double value) {
  __real_t x;
  __real_from_long_double(&x, value);
  return x.kind != REAL_INFINITE ? 0 : x.negative ? -1 : 1;
}

int __order(long double a, long double b) {
  __real_t x, y;
  __real_from_long_double(&x, a);
  __real_from_long_double(&y, b);
  return __real_compare(&x, &y);
}

/* Moves `x` one step of its format towards `target`: by adding a little over half a step. */
static void step_towards(__real_t *x, long double target, int bits) {
  int largest = bits == F32_BITS ? 127 : bits == F64_BITS ? 1023 : 16383, order, shrinks;
  __real_t y;
  __real_from_long_double(&y, target);
  order = __real_compare(x, &y);
  if (order == 0 || y.kind == REAL_NAN) *x = y;
  if (order == 0 || order == 2) return;
  if (x->kind == REAL_INFINITE) {
    x->kind = REAL_FINITE;
    x->exponent = largest + 1;
  }
  y.negative = order > 0;
  shrinks = x->kind == REAL_FINITE && y.negative != x->negative;
  y.exponent = x->kind == REAL_ZERO ? 1 - largest : x->exponent;
  if (shrinks && x->high == TOP_BIT && !x->low) y.exponent--;
  y.exponent = (y.exponent < 1 - largest ? 1 - largest : y.exponent) - bits;
  y.kind = REAL_FINITE;
  y.high = 0xc0000000U;
  y.low = 0;
  __real_add(x, &y);
  __real_check_range(x, bits);
}

#define DEFINE(type, name, suffix, bits) \
  int __classify##suffix(type value) { \
    __real_t x; \
    __real_from_##name(&x, value); \
    return class_of(&x, bits); \
  } \
  type frexp##suffix(type value, int *exponent) { \
    __real_t x; \
    __real_from_##name(&x, value); \
    *exponent = x.kind == REAL_FINITE ? x.exponent + 1 : 0; \
    x.exponent = -1; \
    return __real_to_##name(&x); \
  } \
  type nexttoward##suffix(type value, long double target) { \
    __real_t x; \
    __real_from_##name(&x, value); \
    step_towards(&x, target, bits); \
    return __real_to_##name(&x); \
  } \
  type nextafter##suffix(type value, type target) { return nexttoward##suffix(value, target); } \
  type scalbn##suffix(type value, int exponent) { return ldexp##suffix(value, exponent); } \
  type scalbln##suffix(type value, long exponent) { \
    if (exponent != (int)exponent) exponent = exponent < 0 ? INT_MIN : INT_MAX; \
    return ldexp##suffix(value, exponent); \
  } \
  type fmax##suffix(type a, type b) { return b > a || a != a ? b : a; } \
  type fmin##suffix(type a, type b) { return b < a || a != a ? b : a; } \
  type fdim##suffix(type a, type b) { return a <= b ? 0 : a - b; } \
  type nan##suffix(const char *payload) { \
    (void)payload; \
    return NAN; \
  }
FOR_EACH_TYPE(DEFINE)

/* The sign is the bit `mask` of the word `word`. */
#define DEFINE_SIGN(type, name, suffix, word, mask) \
  int __signbit##suffix(type value) { \
    __##name##_bits x; \
    x.value = value; \
    return (x.word & mask) != 0; \
  } \
  type copysign##suffix(type size, type sign) { \
    __##name##_bits x; \
    x.value = size; \
    x.word = (x.word & (mask - 1)) + (__signbit##suffix(sign) ? mask : 0); \
    return x.value; \
  }
DEFINE_SIGN(float, float, f, words.bits, TOP_BIT)
DEFINE_SIGN(double, double, , words.high, TOP_BIT)
DEFINE_SIGN(long double, long_double, l, SIGN_AND_EXPONENT, 0x8000U)

#ifdef __sprout_fpu__
#define DEFINE_ABSOLUTE(type, name, suffix, bits) \
  type fabs##suffix(type value) { return __builtin_absolute(value); }
#else
#define DEFINE_ABSOLUTE(type, name, suffix, bits) \
  type fabs##suffix(type value) { return copysign##suffix(value, 0); }
#endif
FOR_EACH_TYPE(DEFINE_ABSOLUTE)

int ilogbl(long double x) {
  int exponent = __exponent_of(x);
  if (exponent != NOT_FINITE && exponent != -NOT_FINITE) return exponent;
  errno = EDOM;
  return isinf(x) ? INT_MAX : FP_ILOGB0;
}

int ilogb(double x) { return ilogbl(x); }

int ilogbf(float x) { return ilogbl(x); }

long double logbl(long double x) {
  int exponent = __exponent_of(x);
  if (exponent == NOT_FINITE) return fabsl(x);
  return exponent == -NOT_FINITE ? -HUGE_VALL : exponent;
}
NARROW_VERSIONS(logb)
