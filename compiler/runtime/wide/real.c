/* Taking values apart into the form of real.h, and rounding them back. */
#include "real.h"

void __real_normalize(__real_t *x) {
  unsigned high = x->high, low = x->low, rest = x->rest;
  int shift;
  x->kind = high || low || rest ? REAL_FINITE : REAL_ZERO;
  if (high >= TOP_BIT || x->kind == REAL_ZERO) return;
  while (!high) {
    high = low;
    low = rest;
    rest = 0;
    x->exponent -= 32;
  }
  shift = __leading_zeros(high);
  x->high = high << shift | low >> 1 >> (31 - shift);
  x->low = low << shift | rest >> 1 >> (31 - shift);
  x->rest = rest << shift;
  x->exponent -= shift;
}

void __real_shift_right(__real_t *x, int count) {
  unsigned high = x->high, low = x->low, rest = x->rest;
  x->exponent += count;
  if (count > 96) count = 96;
  SHIFT_RIGHT_STICKY(high, low, rest, count);
  x->high = high;
  x->low = low;
  x->rest = rest;
}

/* Fills `x` from a format's fields. The fraction starts at the second bit of high:low. */
static void real_from_fields(__real_t *x, int field, int bias, unsigned high, unsigned low) {
  x->kind = REAL_FINITE;
  x->exponent = field - bias;
  x->high = high | TOP_BIT;
  x->low = low;
  x->rest = 0;
  if (field > 2 * bias) {
    x->kind = x->high != TOP_BIT || low ? REAL_NAN : REAL_INFINITE;
  } else if (field == 0) {
    x->exponent++;
    x->high = high;
    __real_normalize(x);
  }
}

void __real_from_f32(__real_t *x, __f32 a) {
  x->negative = a.bits >> 31;
  real_from_fields(x, a.bits >> 23 & 0xff, 127, (a.bits & 0x7fffff) << 8, 0);
}

void __real_from_f64(__real_t *x, __f64 a) {
  unsigned high = (a.high & 0xfffff) << 11 | a.low >> 21;
  x->negative = a.high >> 31;
  real_from_fields(x, a.high >> 20 & 0x7ff, 1023, high, a.low << 11);
}

void __real_from_f80(__real_t *x, __f80 a) {
  x->negative = a.top >> 15 & 1;
  real_from_fields(x, a.top & 0x7fff, 16383, a.high, a.low);
}

void __real_from_u64(__real_t *x, __i64 a) {
  x->negative = 0;
  x->exponent = 63;
  x->high = a.high;
  x->low = a.low;
  x->rest = 0;
  __real_normalize(x);
}

void __real_from_i64(__real_t *x, __i64 a) {
  int negative = a.high >> 31;
  if (negative) a = __i64_neg(a);
  __real_from_u64(x, a);
  x->negative = negative;
}

/* Leaves the fields of a zero, an infinity or a NaN. A NaN keeps its payload and becomes quiet. */
static void round_special(__real_t *x, int bits, int bias) {
  if (x->kind == REAL_NAN) {
    x->high |= TOP_BIT | TOP_BIT >> 1;
  } else {
    x->high = x->kind == REAL_ZERO ? 0 : TOP_BIT;
    x->low = 0;
  }
  __real_shift_right(x, 64 - bits);
  x->exponent = x->kind == REAL_ZERO ? 0 : 2 * bias + 1;
}

int __real_round(__real_t *x, int bits) {
  int bias = bits == F64_BITS ? 1023 : bits == F32_BITS ? 127 : 16383;
  int field = x->exponent + bias, shift = 64 - bits, tiny = field < 1;
  unsigned leading;
  if (x->kind != REAL_FINITE) {
    round_special(x, bits, bias);
    return 0;
  }
  if (tiny) {
    shift += 1 - field;
    field = 0;
  }
  if (shift) __real_shift_right(x, shift);
  if (ROUNDS_UP(x->low, x->rest)) {
    if (++x->low == 0) x->high++;
    /* The carry may have run into the leading bit of a subnormal, or out of the significand. */
    leading = bits > 32 ? x->high >> (bits - 33) : x->low >> (bits - 1);
    if (tiny) {
      field = leading;
    } else if (leading != 1) {
      field++;
      if (bits == F80_BITS) x->high = TOP_BIT;
    }
  }
  if (field > 2 * bias) {
    x->kind = REAL_INFINITE;
    round_special(x, bits, bias);
    return 1;
  }
  x->exponent = field;
  return tiny && x->rest;
}

__f32 __real_to_f32(__real_t *x) {
  __f32 result;
  __real_round(x, F32_BITS);
  result.bits = (unsigned)x->negative << 31 | x->exponent << 23 | (x->low & 0x7fffff);
  return result;
}

__f64 __real_to_f64(__real_t *x) {
  __f64 result;
  __real_round(x, F64_BITS);
  result.low = x->low;
  result.high = (unsigned)x->negative << 31 | x->exponent << 20 | (x->high & 0xfffff);
  return result;
}

__f80 __real_to_f80(__real_t *x) {
  __f80 result;
  __real_round(x, F80_BITS);
  result.low = x->low;
  result.high = x->high;
  result.top = x->negative << 15 | x->exponent;
  return result;
}

/* The integer part, if its size is below 2^bits. */
static __i64 real_truncate(__real_t *x, int bits) {
  __i64 result;
  result.low = result.high = 0;
  if (x->kind == REAL_ZERO || (x->kind == REAL_FINITE && x->exponent < 0)) return result;
  if (x->kind != REAL_FINITE || x->exponent >= bits) {
    if (bits < 32) result.low = TOP_BIT;
    result.high = TOP_BIT;
    return result;
  }
  result.low = x->low;
  result.high = x->high;
  result = __u64_shr(result, 63 - x->exponent);
  if (x->negative) return __i64_neg(result);
  return result;
}

int __real_to_i32(__real_t *x) {
  __i64 result = real_truncate(x, 31);
  return result.low;
}

__i64 __real_to_i64(__real_t *x) { return real_truncate(x, 63); }

__i64 __real_to_u64(__real_t *x) { return real_truncate(x, 64 - x->negative); }
