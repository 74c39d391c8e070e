/* The conversions that a floating-point unit lacks: of unsigned integers, and on i386 of 64 bits.
   Each gives the bits that the soft helper of its kind gives. */
#include <sprout/wide.h>
#include "real.h"

#ifdef __sprout_fpu__

#define TWO_TO_31 2147483648.0
#define TWO_TO_32 4294967296.0
#define TWO_TO_63 9223372036854775808.0

/* Every step in the type `exact` is exact, but for the last sum; that is rounded just once. */
#define DEFINE(type, name, format, exact) \
  type __##name##_from_u32(unsigned a) { return (double)(int)(a ^ TOP_BIT) + TWO_TO_31; } \
  type __##name##_from_i64(long long a) { \
    return (exact)((int)(a >> 32) * TWO_TO_32) + (double)(unsigned)a; \
  } \
  type __##name##_from_u64(unsigned long long a) { \
    return (exact)((unsigned)(a >> 32) * TWO_TO_32) + (double)(unsigned)a; \
  } \
  long long __i64_from_##name(type a) { \
    union { __i64 words; long long value; } whole; \
    __##name##_bits bits; \
    if (a > (type)-TWO_TO_31 && a < (type)TWO_TO_31) return (int)a; \
    bits.value = a; \
    whole.words = __i64_from_##format(bits.words); \
    return whole.value; \
  } \
  unsigned long long __u64_from_##name(type a) { \
    if (a >= (type)TWO_TO_63 && a < (type)(2 * TWO_TO_63)) \
      return (long long)(a - (type)TWO_TO_63) + (1ULL << 63); \
    return (long long)a; \
  }

DEFINE(float, float, f32, long double)
DEFINE(double, double, f64, double)
DEFINE(long double, long_double, f80, long double)

#endif
