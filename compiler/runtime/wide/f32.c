/* `float`: IEEE binary32. Normal operands with a normal result are worked in place. The rest go
   through `double`, which has over twice the bits, so that rounding twice changes nothing. */
#include <sprout/wide.h>
#include "real.h"

#define F32_FIELD(a) ((int)((a).bits >> 23 & 0xff))
/* The significand at the top of a word. */
#define F32_SIGNIFICAND(a) ((a).bits << 8 | TOP_BIT)
#define F32_SIZE(a) ((int)((a).bits & 0x7fffffff))
#define F32_IS_NORMAL(field) ((unsigned)((field) - 1) < 0xfe)
#define F32_IS_NAN(a) (F32_SIZE(a) > 0x7f800000)

/* Rounds a significand at the top of a word. Its leading bit and any carry add themselves to the
   exponent field. */
static __f32 f32_pack(unsigned sign, int field, unsigned significand) {
  __f32 result;
  result.bits = (sign & TOP_BIT) + ((field - 1) << 23) + (significand >> 8) +
                ROUNDS_UP(significand >> 8, significand << 24);
  return result;
}

__f64 __f64_from_f32(__f32 a) {
  __f64 result;
  __real_t x;
  if (F32_SIZE(a) && !F32_IS_NORMAL(F32_FIELD(a))) {
    __real_from_f32(&x, a);
    return __real_to_f64(&x);
  }
  result.low = a.bits << 29;
  result.high = a.bits & TOP_BIT;
  if (F32_SIZE(a)) result.high += (F32_SIZE(a) >> 3) + ((1023 - 127) << 20);
  return result;
}

__f32 __f32_from_f64(__f64 a) {
  int field = (int)(a.high >> 20 & 0x7ff) - (1023 - 127);
  __real_t x;
  if (F32_IS_NORMAL(field))
    return f32_pack(a.high, field, TOP_BIT | a.high << 11 | a.low >> 21 | (a.low << 11 != 0));
  __real_from_f64(&x, a);
  return __real_to_f32(&x);
}

static __f32 f32_as_doubles(__f64 (*operation)(__f64, __f64), __f32 a, __f32 b) {
  return __f32_from_f64(operation(__f64_from_f32(a), __f64_from_f32(b)));
}

__f32 __f32_add(__f32 a, __f32 b) {
  __f32 swap;
  unsigned sum;
  int field, shift;
  if (F32_SIZE(a) < F32_SIZE(b) && !F32_IS_NAN(a)) { /* the first NaN wins */
    swap = a;
    a = b;
    b = swap;
  }
  field = F32_FIELD(a);
  shift = field - F32_FIELD(b);
  if (field < 27 || field >= 0xfe) return f32_as_doubles(__f64_add, a, b);
  if (shift > 25) return a;
  /* One bit is kept free for the carry. */
  sum = F32_SIGNIFICAND(b) >> (shift + 1) | (F32_SIGNIFICAND(b) << (31 - shift) != 0);
  if ((int)(a.bits ^ b.bits) < 0) sum = -sum;
  sum += F32_SIGNIFICAND(a) >> 1;
  if (!sum) return f32_pack(0, 1, 0);
  shift = __leading_zeros(sum);
  return f32_pack(a.bits, field + 1 - shift, sum << shift);
}

__f32 __f32_sub(__f32 a, __f32 b) {
  if (!F32_IS_NAN(b)) b.bits ^= TOP_BIT;
  return __f32_add(a, b);
}

__f32 __f32_mul(__f32 a, __f32 b) {
  int field = F32_FIELD(a) + F32_FIELD(b) - 126;
  unsigned product;
  if (!F32_IS_NORMAL(F32_FIELD(a)) || !F32_IS_NORMAL(F32_FIELD(b)) || field < 2 || field > 0xfe)
    return f32_as_doubles(__f64_mul, a, b);
  product = __mul_high(F32_SIGNIFICAND(a), F32_SIGNIFICAND(b));
  product |= F32_SIGNIFICAND(a) * F32_SIGNIFICAND(b) != 0;
  if (product < TOP_BIT) {
    product <<= 1;
    field--;
  }
  return f32_pack(a.bits ^ b.bits, field, product);
}

__f32 __f32_div(__f32 a, __f32 b) {
  int field = F32_FIELD(a) - F32_FIELD(b) + 126;
  unsigned dividend = F32_SIGNIFICAND(a), divisor = F32_SIGNIFICAND(b), quotient;
  if (!F32_IS_NORMAL(F32_FIELD(a)) || !F32_IS_NORMAL(F32_FIELD(b)) || field < 1 || field > 0xfd)
    return f32_as_doubles(__f64_div, a, b);
  if (dividend >= divisor) {
    dividend >>= 1;
    field++;
  }
  quotient = __divide_wide(dividend, 0, divisor);
  return f32_pack(a.bits ^ b.bits, field, quotient | (quotient * divisor != 0));
}

__f32 __f32_neg(__f32 a) {
  a.bits ^= TOP_BIT;
  return a;
}

/* An integer that orders as the value does. */
static int f32_rank(__f32 a) { return (int)a.bits < 0 ? -F32_SIZE(a) : F32_SIZE(a); }

int __f32_nonzero(__f32 a) { return F32_SIZE(a) != 0; }

int __f32_equal(__f32 a, __f32 b) { return f32_rank(a) == f32_rank(b) && !F32_IS_NAN(a); }

int __f32_less(__f32 a, __f32 b) {
  return f32_rank(a) < f32_rank(b) && !F32_IS_NAN(a) && !F32_IS_NAN(b);
}

int __f32_less_equal(__f32 a, __f32 b) {
  return f32_rank(a) <= f32_rank(b) && !F32_IS_NAN(a) && !F32_IS_NAN(b);
}

__f32 __f32_from_u64(__i64 a) {
  int shift;
  if (!__i64_nonzero(a)) return f32_pack(0, 1, 0);
  shift = a.high ? __leading_zeros(a.high) : 32 + __leading_zeros(a.low);
  a = __i64_shl(a, shift);
  return f32_pack(0, 190 - shift, a.high | (a.low != 0));
}

__f32 __f32_from_i64(__i64 a) {
  if ((int)a.high < 0) return __f32_neg(__f32_from_u64(__i64_neg(a)));
  return __f32_from_u64(a);
}

__f32 __f32_from_i32(int a) { return __f32_from_i64(__i64_from_i32(a)); }

__f32 __f32_from_u32(unsigned a) { return __f32_from_u64(__i64_from_u32(a)); }

int __i32_from_f32(__f32 a) { return __i32_from_f64(__f64_from_f32(a)); }

unsigned __u32_from_f32(__f32 a) { return __u32_from_f64(__f64_from_f32(a)); }

__i64 __i64_from_f32(__f32 a) { return __i64_from_f64(__f64_from_f32(a)); }

__i64 __u64_from_f32(__f32 a) { return __u64_from_f64(__f64_from_f32(a)); }
