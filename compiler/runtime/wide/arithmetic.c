/* The four operations and comparison on the form of real.h. Operands have at most 64 bits. */
#include "real.h"

/* The NaN that an invalid operation gives on x86: negative, with no payload. */
static void real_invalid(__real_t *x) {
  x->kind = REAL_NAN;
  x->negative = 1;
  x->high = x->low = 0;
}

/* Makes a NaN operand the result, and says whether there was one. */
static int real_passes_nan(__real_t *x, const __real_t *y) {
  if (x->kind != REAL_NAN && y->kind == REAL_NAN) *x = *y;
  return x->kind == REAL_NAN;
}

/* -1, 0 or 1, by size alone. */
static int real_compare_sizes(const __real_t *x, const __real_t *y) {
  if (x->kind != y->kind) return x->kind < y->kind ? -1 : 1;
  if (x->kind != REAL_FINITE) return 0;
  if (x->exponent != y->exponent) return x->exponent < y->exponent ? -1 : 1;
  if (x->high != y->high) return x->high < y->high ? -1 : 1;
  if (x->low != y->low) return x->low < y->low ? -1 : 1;
  return 0;
}

int __real_compare(const __real_t *x, const __real_t *y) {
  int order;
  if (x->kind == REAL_NAN || y->kind == REAL_NAN) return 2;
  if (x->kind == REAL_ZERO && y->kind == REAL_ZERO) return 0;
  order = x->negative != y->negative ? 1 : real_compare_sizes(x, y);
  return x->negative ? -order : order;
}

/* Puts a 1 in front of the significand. */
static void real_prepend_one(__real_t *x) {
  __real_shift_right(x, 1);
  x->high |= TOP_BIT;
}

static void real_add_finite(__real_t *x, __real_t *larger, __real_t *smaller) {
  __i64 a, b, sum;
  int subtract = larger->negative != smaller->negative;
  __real_shift_right(smaller, larger->exponent - smaller->exponent);
  a.low = larger->low;
  a.high = larger->high;
  b.low = smaller->low;
  b.high = smaller->high;
  if (subtract) sum = __i64_sub(__i64_sub(a, b), __i64_from_u32(smaller->rest != 0));
  else sum = __i64_add(a, b);
  x->negative = larger->negative;
  x->exponent = larger->exponent;
  x->rest = subtract ? -smaller->rest : smaller->rest;
  x->low = sum.low;
  x->high = sum.high;
  if (subtract) __real_normalize(x);
  else if (__u64_less(sum, a)) real_prepend_one(x);
}

void __real_add(__real_t *x, __real_t *y) {
  int order;
  if (real_passes_nan(x, y)) return;
  order = real_compare_sizes(x, y);
  if (order == 0 && x->negative != y->negative) {
    if (x->kind == REAL_INFINITE) {
      real_invalid(x);
    } else {
      x->kind = REAL_ZERO;
      x->negative = 0;
    }
  } else if (x->kind != REAL_FINITE || y->kind != REAL_FINITE) {
    if (order < 0) *x = *y;
  } else if (order < 0) {
    real_add_finite(x, y, x);
  } else {
    real_add_finite(x, x, y);
  }
}

void __real_mul(__real_t *x, __real_t *y) {
  unsigned high, low, rest;
  if (real_passes_nan(x, y)) return;
  x->negative ^= y->negative;
  if (x->kind != REAL_FINITE || y->kind != REAL_FINITE) {
    if (x->kind == REAL_FINITE) x->kind = y->kind;
    else if (y->kind != REAL_FINITE && y->kind != x->kind) real_invalid(x);
    return;
  }
  MULTIPLY_STICKY(high, low, rest, x->high, x->low, y->high, y->low);
  x->exponent += y->exponent + 1;
  x->high = high;
  x->low = low;
  x->rest = rest;
  __real_normalize(x);
}

unsigned __next_quotient_word(__i64 *remainder, unsigned divisor_high, unsigned divisor_low) {
  __i64 left, product, divisor;
  unsigned guess = 0xffffffffU, partial;
  int beyond_two_words = 0;
  /* Guess from the divisor's upper word: at most two too large. */
  if (remainder->high < divisor_high) {
    guess = __divide_wide(remainder->high, remainder->low, divisor_high);
    partial = remainder->low - guess * divisor_high;
  } else {
    partial = remainder->low + divisor_high;
    beyond_two_words = partial < divisor_high;
  }
  left.low = 0;
  left.high = partial;
  product.low = guess * divisor_low;
  product.high = __mul_high(guess, divisor_low);
  divisor.low = divisor_low;
  divisor.high = divisor_high;
  while (!beyond_two_words && __u64_less(left, product)) {
    guess--;
    left = __i64_add(left, divisor);
    beyond_two_words = __u64_less(left, divisor);
  }
  *remainder = __i64_sub(left, product);
  return guess;
}

void __real_div(__real_t *x, __real_t *y) {
  __i64 remainder, divisor;
  int at_least_one;
  if (real_passes_nan(x, y)) return;
  x->negative ^= y->negative;
  if (x->kind != REAL_FINITE || y->kind != REAL_FINITE) {
    if (x->kind == y->kind) real_invalid(x);
    else x->kind = x->kind < y->kind ? REAL_ZERO : REAL_INFINITE;
    return;
  }
  remainder.low = x->low;
  remainder.high = x->high;
  divisor.low = y->low;
  divisor.high = y->high;
  at_least_one = !__u64_less(remainder, divisor);
  if (at_least_one) remainder = __i64_sub(remainder, divisor);
  x->exponent -= y->exponent + 1;
  x->high = __next_quotient_word(&remainder, y->high, y->low);
  x->low = __next_quotient_word(&remainder, y->high, y->low);
  x->rest = __next_quotient_word(&remainder, y->high, y->low);
  x->rest |= __i64_nonzero(remainder);
  if (at_least_one) real_prepend_one(x);
}
