/* The small tools of internal.h. */
#include <float.h>
#include "internal.h"

__term __over_factorials[19] = {
    ONE_OVER(2), ONE_OVER(6), ONE_OVER(24), ONE_OVER(120), ONE_OVER(720), ONE_OVER(5040),
    ONE_OVER(40320), ONE_OVER(362880), ONE_OVER(3628800), ONE_OVER(39916800), ONE_OVER(479001600),
    ONE_OVER(6227020800), ONE_OVER(87178291200), ONE_OVER(1307674368000),
    ONE_OVER(20922789888000), ONE_OVER(355687428096000), ONE_OVER(6402373705728000),
    ONE_OVER(121645100408832000), ONE_OVER(2432902008176640000)};

__term __over_odd_numbers[13] = {
    ONE_OVER(3), ONE_OVER(5), ONE_OVER(7), ONE_OVER(9), ONE_OVER(11), ONE_OVER(13), ONE_OVER(15),
    ONE_OVER(17), ONE_OVER(19), ONE_OVER(21), ONE_OVER(23), ONE_OVER(25), ONE_OVER(27)};

#ifdef __sprout_fpu__
/* Takes the size of `t` as a fraction of 64 bits, in `high` and `low`. */
static void to_fixed_point(__real_t *x, long double t) {
  __long_double_bits bits = {t};
  unsigned shift = 16382 - (bits.SIGN_AND_EXPONENT & 0x7fff);
  unsigned long long size = (unsigned long long)bits.words.high << 32 | bits.words.low;
  size = shift < 64 ? size >> shift : 0;
  x->negative = bits.SIGN_AND_EXPONENT >> 15;
  x->high = size >> 32;
  x->low = size;
}

static long double from_fixed_point(unsigned long long fraction) { return fraction * 0x1p-64L; }

#define RETURN_IF_NORMAL(type, size_of, value, least, most) \
  do { \
    type rounded = value; \
    if (size_of(rounded) >= least && size_of(rounded) <= most) return rounded; \
  } while (0)
#else
static void to_fixed_point(__real_t *x, long double t) {
  __real_from_long_double(x, t);
  __real_shift_right(x, -1 - x->exponent);
}

static long double from_fixed_point(unsigned long long fraction) {
  __real_t x;
  __i64 words;
  words.low = fraction;
  words.high = fraction >> 32;
  __real_from_u64(&x, words);
  x.exponent -= 64;
  return __real_to_long_double(&x);
}

#define RETURN_IF_NORMAL(type, size_of, value, least, most)
#endif

/* In fixed point a step is three multiplications of words, far less than two soft operations. */
long double __series(long double t, __term *terms, int count, int stride) {
  unsigned long long sum = 0, product;
  __real_t x;
  to_fixed_point(&x, t);
  while (count--) {
    unsigned high = sum >> 32, low = sum;
    product = (unsigned long long)__mul_high(high, x.high) << 32 | high * x.high;
    product = product + __mul_high(high, x.low) + __mul_high(low, x.high) + (sum != 0);
    sum = x.negative ? terms[count * stride] - product : terms[count * stride] + product;
  }
  return from_fixed_point(sum);
}

double __to_double(long double value) {
  __real_t x;
  RETURN_IF_NORMAL(double, fabs, value, DBL_MIN, DBL_MAX);
  __real_from_long_double(&x, value);
  __real_check_range(&x, F64_BITS);
  return __real_to_double(&x);
}

float __to_float(long double value) {
  __real_t x;
  RETURN_IF_NORMAL(float, fabsf, value, FLT_MIN, FLT_MAX);
  __real_from_long_double(&x, value);
  __real_check_range(&x, F32_BITS);
  return __real_to_float(&x);
}

int __exponent_of(long double value) {
  __long_double_bits bits;
  int field;
  bits.value = value;
  field = bits.SIGN_AND_EXPONENT & 0x7fff;
  if (field) return field == 0x7fff ? NOT_FINITE : field - 16383;
  if (bits.words.high) return -16382 - __leading_zeros(bits.words.high);
  return bits.words.low ? -16382 - 32 - __leading_zeros(bits.words.low) : -NOT_FINITE;
}

long double __upper_part(long double value) {
  __long_double_bits bits;
  bits.value = value;
  bits.words.low = 0;
  return bits.value;
}

static long double special_value(int kind, int negative) {
  __real_t x;
  x.kind = kind;
  x.negative = negative;
  x.exponent = x.high = x.low = x.rest = 0;
  return __real_to_long_double(&x);
}

long double __domain_error(int negative) {
  errno = EDOM;
  return special_value(REAL_NAN, negative);
}

long double __pole_error(int negative) {
  errno = ERANGE;
  return special_value(REAL_INFINITE, negative);
}
