/* 64-bit integers as pairs of words. Most helpers are small enough to be inlined. */
#include <sprout/core/wide.h>
#include "word.h"

__i64 __i64_from_i32(int a) {
  __i64 result;
  result.low = a;
  result.high = a >> 31;
  return result;
}

__i64 __i64_from_u32(unsigned a) {
  __i64 result;
  result.low = a;
  result.high = 0;
  return result;
}

__i64 __i64_add(__i64 a, __i64 b) {
  a.low += b.low;
  a.high += b.high + (a.low < b.low);
  return a;
}

__i64 __i64_sub(__i64 a, __i64 b) {
  a.high -= b.high + (a.low < b.low);
  a.low -= b.low;
  return a;
}

__i64 __i64_neg(__i64 a) {
  a.high = -a.high - (a.low != 0);
  a.low = -a.low;
  return a;
}

__i64 __i64_mul(__i64 a, __i64 b) {
  a.high = a.high * b.low + a.low * b.high + __mul_high(a.low, b.low);
  a.low *= b.low;
  return a;
}

__i64 __i64_and(__i64 a, __i64 b) {
  a.low &= b.low;
  a.high &= b.high;
  return a;
}

__i64 __i64_or(__i64 a, __i64 b) {
  a.low |= b.low;
  a.high |= b.high;
  return a;
}

__i64 __i64_xor(__i64 a, __i64 b) {
  a.low ^= b.low;
  a.high ^= b.high;
  return a;
}

__i64 __i64_not(__i64 a) {
  a.low = ~a.low;
  a.high = ~a.high;
  return a;
}

/* Shifts take their count modulo 64, as the machine's do, and never shift a word by 32. */
__i64 __i64_shl(__i64 a, int count) {
  if (count & 32) {
    a.high = a.low << (count & 31);
    a.low = 0;
  } else if (count & 31) {
    a.high = a.high << (count & 31) | a.low >> (-count & 31);
    a.low <<= count & 31;
  }
  return a;
}

__i64 __u64_shr(__i64 a, int count) {
  if (count & 32) {
    a.low = a.high >> (count & 31);
    a.high = 0;
  } else if (count & 31) {
    a.low = a.low >> (count & 31) | a.high << (-count & 31);
    a.high >>= count & 31;
  }
  return a;
}

__i64 __i64_shr(__i64 a, int count) {
  if (count & 32) {
    a.low = (int)a.high >> (count & 31);
    a.high = (int)a.high >> 31;
  } else if (count & 31) {
    a.low = a.low >> (count & 31) | a.high << (-count & 31);
    a.high = (int)a.high >> (count & 31);
  }
  return a;
}

int __i64_nonzero(__i64 a) { return a.low || a.high; }

int __i64_equal(__i64 a, __i64 b) { return a.low == b.low && a.high == b.high; }

int __i64_less(__i64 a, __i64 b) {
  return (int)a.high < (int)b.high || (a.high == b.high && a.low < b.low);
}

int __u64_less(__i64 a, __i64 b) { return a.high < b.high || (a.high == b.high && a.low < b.low); }

/* The quotient by a divisor of 2^32 or more. Dividing by just its top 32 bits gives a guess that
   is right or one too large; the dividend is halved so that the guess fits a word. */
static unsigned quotient_by_two_words(__i64 a, __i64 b) {
  int shift = __leading_zeros(b.high);
  unsigned top = b.high << shift | b.low >> 1 >> (31 - shift);
  unsigned guess = __divide_wide(a.high >> 1, a.high << 31 | a.low >> 1, top) >> (31 - shift);
  if (guess) guess--;
  return guess + !__u64_less(__i64_sub(a, __i64_mul(b, __i64_from_u32(guess))), b);
}

__i64 __u64_div(__i64 a, __i64 b) {
  unsigned upper = 0;
  if (b.high) return __i64_from_u32(quotient_by_two_words(a, b));
  if (a.high >= b.low) {
    upper = a.high / b.low;
    a.high -= upper * b.low;
  }
  a.low = __divide_wide(a.high, a.low, b.low);
  a.high = upper;
  return a;
}

__i64 __u64_rem(__i64 a, __i64 b) {
  if (b.high) return __i64_sub(a, __i64_mul(b, __i64_from_u32(quotient_by_two_words(a, b))));
  if (a.high >= b.low) a.high %= b.low;
  return __i64_from_u32(a.low - __divide_wide(a.high, a.low, b.low) * b.low);
}

static __i64 i64_negated_if(__i64 a, unsigned sign_in_top_bit) {
  if ((int)sign_in_top_bit < 0) return __i64_neg(a);
  return a;
}

__i64 __i64_div(__i64 a, __i64 b) {
  __i64 size = __u64_div(i64_negated_if(a, a.high), i64_negated_if(b, b.high));
  return i64_negated_if(size, a.high ^ b.high);
}

__i64 __i64_rem(__i64 a, __i64 b) {
  __i64 size = __u64_rem(i64_negated_if(a, a.high), i64_negated_if(b, b.high));
  return i64_negated_if(size, a.high);
}
