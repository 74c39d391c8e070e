/* `double`: IEEE binary64. Normal operands with a normal result are worked in place; all else
   goes the general way of real.h. */
#include <sprout/wide.h>
#include "real.h"

#define F64_FIELD(a) ((int)((a).high >> 20 & 0x7ff))
#define F64_LEADING_BIT 0x100000
/* The significand's upper 21 bits. */
#define F64_UPPER(a) (((a).high & 0xfffff) + F64_LEADING_BIT)
#define F64_SIZE(a) ((int)((a).high & 0x7fffffff))
#define F64_IS_NORMAL(field) ((unsigned)((field) - 1) < 0x7fe)

static __f64 f64_general(__real_operation *operation, __f64 a, __f64 b) {
  __real_t x, y;
  __real_from_f64(&x, a);
  __real_from_f64(&y, b);
  operation(&x, &y);
  return __real_to_f64(&x);
}

/* The leading bit of `high` and any carry from rounding add themselves to the exponent field. */
static __f64 f64_pack(unsigned sign, int field, unsigned high, unsigned low, unsigned rest) {
  __f64 result;
  result.low = low + ROUNDS_UP(low, rest);
  result.high = (sign & TOP_BIT) + ((field - 1) << 20) + high + (result.low < low);
  return result;
}

static int f64_is_nan(__f64 a) {
  return F64_SIZE(a) >= 0x7ff00000 && (F64_SIZE(a) > 0x7ff00000 || a.low);
}

__f64 __f64_add(__f64 a, __f64 b) {
  __f64 swap;
  unsigned high, low, rest = 0;
  int field, shift;
  /* Of two NaNs, the first is the result. */
  if ((F64_SIZE(a) < F64_SIZE(b) || (F64_SIZE(a) == F64_SIZE(b) && a.low < b.low)) &&
      !f64_is_nan(a)) {
    swap = a;
    a = b;
    b = swap;
  }
  field = F64_FIELD(a);
  shift = field - F64_FIELD(b);
  if (field < 56 || field >= 0x7fe) return f64_general(__real_add, a, b);
  if (shift > 54) return a;

  high = F64_UPPER(b);
  low = b.low;
  SHIFT_RIGHT_STICKY(high, low, rest, shift);
  if ((int)(a.high ^ b.high) >= 0) {
    low += a.low;
    high += F64_UPPER(a) + (low < a.low);
    if (high >= 2 * F64_LEADING_BIT) {
      rest = low << 31 | (rest != 0);
      low = high << 31 | low >> 1;
      high >>= 1;
      field++;
    }
    return f64_pack(a.high, field, high, low, rest);
  }

  high = F64_UPPER(a) - high - (rest ? a.low <= low : a.low < low);
  low = a.low - low - (rest != 0);
  rest = -rest;
  while (high < F64_LEADING_BIT) {
    if (!high && !low && !rest) return f64_pack(0, 1, 0, 0, 0);
    shift = high ? __leading_zeros(high) - 11 : 21;
    SHIFT_LEFT(high, low, rest, shift);
    field -= shift;
  }
  return f64_pack(a.high, field, high, low, rest);
}

__f64 __f64_sub(__f64 a, __f64 b) {
  if (!f64_is_nan(b)) b.high ^= TOP_BIT;
  return __f64_add(a, b);
}

__f64 __f64_mul(__f64 a, __f64 b) {
  int field = F64_FIELD(a) + F64_FIELD(b) - 1022;
  unsigned a_high, a_low, b_high, high, low, rest;
  if (!F64_IS_NORMAL(F64_FIELD(a)) || !F64_IS_NORMAL(F64_FIELD(b)) || field < 2 || field > 0x7fe) {
    if (F64_FIELD(a) == 0x7ff || F64_FIELD(b) == 0x7ff || (__f64_nonzero(a) && __f64_nonzero(b)))
      return f64_general(__real_mul, a, b);
    return f64_pack(a.high ^ b.high, 1, 0, 0, 0);
  }

  /* With a at the top of its words, the product's leading bit lands at or next to its place. */
  a_high = a.high << 11 | a.low >> 21 | TOP_BIT;
  a_low = a.low << 11;
  b_high = F64_UPPER(b);
  MULTIPLY_STICKY(high, low, rest, a_high, a_low, b_high, b.low);
  if (high < F64_LEADING_BIT) {
    SHIFT_LEFT(high, low, rest, 1);
    field--;
  }
  return f64_pack(a.high ^ b.high, field, high, low, rest);
}

__f64 __f64_div(__f64 a, __f64 b) {
  int field = F64_FIELD(a) - F64_FIELD(b) + 1022, shift = 11;
  unsigned divisor_high, first, second;
  __i64 remainder;
  if (!F64_IS_NORMAL(F64_FIELD(a)) || !F64_IS_NORMAL(F64_FIELD(b)) || field < 1 || field > 0x7fd)
    return f64_general(__real_div, a, b);

  /* Scale a so that the quotient lies in [1/2, 1). */
  if (F64_UPPER(a) > F64_UPPER(b) || (F64_UPPER(a) == F64_UPPER(b) && a.low >= b.low)) {
    shift = 10;
    field++;
  }
  remainder.high = F64_UPPER(a) << shift | a.low >> (32 - shift);
  remainder.low = a.low << shift;
  divisor_high = F64_UPPER(b) << 11 | b.low >> 21;
  first = __next_quotient_word(&remainder, divisor_high, b.low << 11);
  second = __next_quotient_word(&remainder, divisor_high, b.low << 11);
  return f64_pack(a.high ^ b.high, field, first >> 11, first << 21 | second >> 11,
                  second << 21 | __i64_nonzero(remainder));
}

__f64 __f64_neg(__f64 a) {
  a.high ^= TOP_BIT;
  return a;
}

int __f64_nonzero(__f64 a) { return F64_SIZE(a) || a.low; }

int __f64_equal(__f64 a, __f64 b) {
  if (a.low != b.low) return 0;
  if (a.high == b.high) return !f64_is_nan(a);
  return !a.low && !F64_SIZE(a) && !F64_SIZE(b);
}

int __f64_less(__f64 a, __f64 b) {
  if (f64_is_nan(a) || f64_is_nan(b)) return 0;
  if ((int)a.high >= 0) return (int)a.high < (int)b.high || (a.high == b.high && a.low < b.low);
  if ((int)b.high >= 0) return __f64_nonzero(a) || __f64_nonzero(b);
  return a.high > b.high || (a.high == b.high && a.low > b.low);
}

int __f64_less_equal(__f64 a, __f64 b) {
  return !__f64_less(b, a) && !f64_is_nan(a) && !f64_is_nan(b);
}

__f64 __f64_from_u32(unsigned a) {
  __f64 result;
  int shift;
  result.low = result.high = 0;
  if (a) {
    shift = __leading_zeros(a);
    a <<= shift;
    result.low = a << 21;
    result.high = ((1053 - shift) << 20) + (a >> 11);
  }
  return result;
}

__f64 __f64_from_i32(int a) {
  if (a < 0) return __f64_neg(__f64_from_u32(-(unsigned)a));
  return __f64_from_u32(a);
}

__f64 __f64_from_u64(__i64 a) {
  int shift;
  if (!a.high) return __f64_from_u32(a.low);
  shift = __leading_zeros(a.high);
  a = __i64_shl(a, shift);
  return f64_pack(0, 1086 - shift, a.high >> 11, a.high << 21 | a.low >> 11, a.low << 21);
}

__f64 __f64_from_i64(__i64 a) {
  if ((int)a.high < 0) return __f64_neg(__f64_from_u64(__i64_neg(a)));
  return __f64_from_u64(a);
}

/* The integer part, if its size is below 2^bits; else the most negative value, as on x86. */
static __i64 f64_truncate(__f64 a, int bits) {
  int exponent = F64_FIELD(a) - 1023;
  __i64 result;
  result.low = result.high = 0;
  if (exponent < 0) return result;
  result.high = TOP_BIT;
  if (exponent >= bits) return result;
  result.high |= a.high << 11 | a.low >> 21;
  result.low = a.low << 11;
  result = __u64_shr(result, 63 - exponent);
  if ((int)a.high < 0) return __i64_neg(result);
  return result;
}

__i64 __i64_from_f64(__f64 a) { return f64_truncate(a, 63); }

__i64 __u64_from_f64(__f64 a) { return f64_truncate(a, (int)a.high < 0 ? 63 : 64); }

unsigned __u32_from_f64(__f64 a) {
  __i64 whole = f64_truncate(a, 63);
  return whole.low;
}

int __i32_from_f64(__f64 a) {
  int exponent = F64_FIELD(a) - 1023, size;
  if (exponent < 0) return 0;
  if (exponent > 30) return -0x7fffffff - 1;
  size = (a.high << 11 | a.low >> 21 | TOP_BIT) >> (31 - exponent);
  return (int)a.high < 0 ? -size : size;
}
