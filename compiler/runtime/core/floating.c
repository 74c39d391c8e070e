/* The helpers that germ calls for floating values, all by the general way of wide/real.h. The
   whole library has quicker ones in wide/f32.c, f64.c and f80.c. */
#include "../wide/real.h"

/* With these, every number has the names that the macros below make up. */
typedef int __i32;
typedef unsigned __u32;
typedef __i64 __u64;

static void __real_from_i32(__real_t *x, __i32 a) { __real_from_i64(x, __i64_from_i32(a)); }

static void __real_from_u32(__real_t *x, __u32 a) { __real_from_u64(x, __i64_from_u32(a)); }

static __u32 __real_to_u32(__real_t *x) {
  __i64 whole = __real_to_i64(x);
  return whole.low;
}

static void __real_sub(__real_t *x, __real_t *y) {
  if (y->kind != REAL_NAN) y->negative ^= 1;
  __real_add(x, y);
}

#define OF_ONE(type, name, format, result) \
  type name(__##format a) { \
    __real_t x; \
    __real_from_##format(&x, a); \
    return result; \
  }

#define OF_TWO(type, name, format, result) \
  type name(__##format a, __##format b) { \
    __real_t x, y; \
    __real_from_##format(&x, a); \
    __real_from_##format(&y, b); \
    return result; \
  }

#define OPERATION(format, name) \
  OF_TWO(__##format, __##format##_##name, format, (__real_##name(&x, &y), __real_to_##format(&x)))

#define CONVERSION(to, from) OF_ONE(__##to, __##to##_from_##from, from, __real_to_##to(&x))
#define CONVERSIONS(one, other) CONVERSION(one, other) CONVERSION(other, one)

#define HELPERS(format) \
  OPERATION(format, add) \
  OPERATION(format, sub) \
  OPERATION(format, mul) \
  OPERATION(format, div) \
  OF_ONE(__##format, __##format##_neg, format, (x.negative ^= 1, __real_to_##format(&x))) \
  OF_ONE(int, __##format##_nonzero, format, x.kind != REAL_ZERO) \
  OF_TWO(int, __##format##_equal, format, __real_compare(&x, &y) == 0) \
  OF_TWO(int, __##format##_less, format, __real_compare(&x, &y) < 0) \
  OF_TWO(int, __##format##_less_equal, format, __real_compare(&x, &y) <= 0) \
  CONVERSIONS(format, i32) \
  CONVERSIONS(format, u32) \
  CONVERSIONS(format, i64) \
  CONVERSIONS(format, u64)

HELPERS(f32)
HELPERS(f64)
HELPERS(f80)
CONVERSIONS(f32, f64)
CONVERSIONS(f32, f80)
CONVERSIONS(f64, f80)
