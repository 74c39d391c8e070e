/* `long double`: the x87 extended format, whose 64-bit significand stores its leading bit. The
   math library lives on its sums and products, so those have short cuts for normal operands. */
#include <sprout/wide.h>
#include "real.h"

#define F80_FIELD(a) ((int)((a).top & 0x7fff))
#define F80_IS_NORMAL(field) ((unsigned)((field) - 1) < 0x7ffe)

static __f80 f80_general(__real_operation *operation, __f80 a, __f80 b) {
  __real_t x, y;
  __real_from_f80(&x, a);
  __real_from_f80(&y, b);
  /* Of two NaNs the x87 takes the larger significand, and then the positive one. */
  if (x.kind == REAL_NAN && y.kind == REAL_NAN &&
      (x.high != y.high ? x.high < y.high : x.low != y.low ? x.low < y.low : x.negative))
    x = y;
  operation(&x, &y);
  return __real_to_f80(&x);
}

static __f80 f80_pack(unsigned sign, int field, unsigned high, unsigned low, unsigned rest) {
  __f80 result;
  if (ROUNDS_UP(low, rest) && ++low == 0 && ++high == 0) {
    high = TOP_BIT;
    field++;
  }
  result.low = low;
  result.high = high;
  result.top = (sign & 0x8000) + field;
  return result;
}

__f80 __f80_add(__f80 a, __f80 b) {
  __f80 swap;
  unsigned high, low, rest = 0;
  int field, shift = F80_FIELD(a) - F80_FIELD(b);
  if (shift ? shift < 0 : a.high != b.high ? a.high < b.high : a.low < b.low) {
    swap = a;
    a = b;
    b = swap;
    shift = -shift;
  }
  field = F80_FIELD(a);
  if (field < 66 || field == 0x7fff) return f80_general(__real_add, a, b);
  if (shift > 65) return f80_pack(a.top, field, a.high, a.low, 0);

  high = b.high;
  low = b.low;
  SHIFT_RIGHT_STICKY(high, low, rest, shift);
  if (!((a.top ^ b.top) & 0x8000)) {
    low += a.low;
    high += a.high + (low < a.low);
    if (high < a.high || (high == a.high && low < a.low)) {
      if (++field == 0x7fff) return f80_general(__real_add, a, b);
      rest = low << 31 | (rest != 0);
      low = high << 31 | low >> 1;
      high = TOP_BIT | high >> 1;
    }
    return f80_pack(a.top, field, high, low, rest);
  }

  high = a.high - high - (rest ? a.low <= low : a.low < low);
  low = a.low - low - (rest != 0);
  rest = -rest;
  while (high < TOP_BIT) {
    if (!high && !low && !rest) return f80_pack(0, 0, 0, 0, 0);
    shift = __leading_zeros(high | 1);
    SHIFT_LEFT(high, low, rest, shift);
    field -= shift;
  }
  return f80_pack(a.top, field, high, low, rest);
}

__f80 __f80_sub(__f80 a, __f80 b) {
  if (F80_FIELD(b) != 0x7fff || (b.high == TOP_BIT && !b.low)) b.top ^= 0x8000; /* not a NaN's */
  return __f80_add(a, b);
}

__f80 __f80_mul(__f80 a, __f80 b) {
  int field = F80_FIELD(a) + F80_FIELD(b) - 16382;
  unsigned high, low, rest;
  if (!F80_IS_NORMAL(F80_FIELD(a)) || !F80_IS_NORMAL(F80_FIELD(b)) || field < 2 || field > 0x7ffe)
    return f80_general(__real_mul, a, b);
  MULTIPLY_STICKY(high, low, rest, a.high, a.low, b.high, b.low);
  if (high < TOP_BIT) {
    SHIFT_LEFT(high, low, rest, 1);
    field--;
  }
  return f80_pack(a.top ^ b.top, field, high, low, rest);
}

__f80 __f80_div(__f80 a, __f80 b) { return f80_general(__real_div, a, b); }

__f80 __f80_neg(__f80 a) {
  a.top = (a.top ^ 0x8000) & 0xffff;
  return a;
}

static int f80_compare(__f80 a, __f80 b) {
  __real_t x, y;
  __real_from_f80(&x, a);
  __real_from_f80(&y, b);
  return __real_compare(&x, &y);
}

int __f80_equal(__f80 a, __f80 b) { return f80_compare(a, b) == 0; }

int __f80_less(__f80 a, __f80 b) { return f80_compare(a, b) < 0; }

int __f80_less_equal(__f80 a, __f80 b) { return f80_compare(a, b) <= 0; }

int __f80_nonzero(__f80 a) { return a.high || a.low || (a.top & 0x7fff); }

__f80 __f80_from_u32(unsigned a) {
  int shift = __leading_zeros(a | 1);
  return f80_pack(0, a ? 16383 + 31 - shift : 0, a << shift, 0, 0);
}

__f80 __f80_from_i32(int a) {
  if (a < 0) return __f80_neg(__f80_from_u32(-(unsigned)a));
  return __f80_from_u32(a);
}

unsigned __u32_from_f80(__f80 a) {
  __i64 whole = __i64_from_f80(a);
  return whole.low;
}

__f80 __f80_from_i64(__i64 a) {
  __real_t x;
  __real_from_i64(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_u64(__i64 a) {
  __real_t x;
  __real_from_u64(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_f32(__f32 a) {
  __real_t x;
  __real_from_f32(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_f64(__f64 a) {
  __real_t x;
  __real_from_f64(&x, a);
  return __real_to_f80(&x);
}

__f32 __f32_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_f32(&x);
}

__f64 __f64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_f64(&x);
}

int __i32_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_i32(&x);
}

__i64 __i64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_i64(&x);
}

__i64 __u64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_u64(&x);
}
