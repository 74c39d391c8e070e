/* A floating value taken apart, whatever its format. Every rule of IEEE arithmetic is written
   once on this form; the file of each format adds short cuts for ordinary operands. Rounding is
   always to nearest, ties to even. */
#ifndef _WIDE_REAL_H
#define _WIDE_REAL_H

#include <sprout/core/wide.h>
#include "word.h"

#define TOP_BIT 0x80000000U

/* A format is named by the bits in its significand. */
enum { F32_BITS = 24, F64_BITS = 53, F80_BITS = 64 };

enum { REAL_ZERO, REAL_FINITE, REAL_INFINITE, REAL_NAN };

/* A finite value is 1.xxx times 2^exponent: the significand is high:low:rest with its top bit set.
   The last bit of `rest` also stands for any lower bits that were lost. */
typedef struct {
  int kind, negative, exponent;
  unsigned high, low, rest;
} __real_t;

/* Whether a significand that ends in the word `low`, followed by the bits `rest`, rounds up. */
#define ROUNDS_UP(low, rest) ((rest) > TOP_BIT - ((low) & 1))

/* Steps on a significand in three variables. As macros they leave those in registers, or in a
   script's own variables. "Sticky" is the rule for the last bit of `rest`. */

/* By 1 to 31 bits. */
#define SHIFT_LEFT(high, low, rest, count) \
  do { \
    high = high << (count) | low >> (32 - (count)); \
    low = low << (count) | rest >> (32 - (count)); \
    rest <<= (count); \
  } while (0)

/* By any `count`, a variable that is used up. */
#define SHIFT_RIGHT_STICKY(high, low, rest, count) \
  do { \
    for (; count >= 32; count -= 32) { \
      rest = low | (rest != 0); \
      low = high; \
      high = 0; \
    } \
    if (count) { \
      rest = low << (32 - count) | rest >> count | (rest << (32 - count) != 0); \
      low = high << (32 - count) | low >> count; \
      high >>= count; \
    } \
  } while (0)

/* The upper three words of the product of two numbers of two words. */
#define MULTIPLY_STICKY(high, low, rest, a_high, a_low, b_high, b_low) \
  do { \
    unsigned part = (a_low) * (b_high), carry; \
    rest = __mul_high(a_low, b_low) + part; \
    low = __mul_high(a_low, b_high) + (rest < part); \
    part = (a_high) * (b_low); \
    rest += part; \
    carry = __mul_high(a_high, b_low) + (rest < part); \
    low += carry; \
    high = __mul_high(a_high, b_high) + (low < carry); \
    part = (a_high) * (b_high); \
    low += part; \
    high += low < part; \
    rest |= (a_low) * (b_low) != 0; \
  } while (0)

void __real_from_f32(__real_t *x, __f32 a);
void __real_from_f64(__real_t *x, __f64 a);
void __real_from_f80(__real_t *x, __f80 a);
void __real_from_u64(__real_t *x, __i64 a);
void __real_from_i64(__real_t *x, __i64 a);

/* These round, and use up `x`. */
__f32 __real_to_f32(__real_t *x);
__f64 __real_to_f64(__real_t *x);
__f80 __real_to_f80(__real_t *x);
/* These truncate. What does not fit gives the most negative value, as on x86. */
int __real_to_i32(__real_t *x);
__i64 __real_to_i64(__real_t *x);
__i64 __real_to_u64(__real_t *x);

/* The same for C's own types, in math/value.c. */
typedef union { float value; __f32 words; } __float_bits;
typedef union { double value; __f64 words; } __double_bits;
typedef union { long double value; __f80 words; unsigned short halves[5]; } __long_double_bits;
void __real_from_float(__real_t *x, float value);
void __real_from_double(__real_t *x, double value);
void __real_from_long_double(__real_t *x, long double value);
float __real_to_float(__real_t *x);
double __real_to_double(__real_t *x);
long double __real_to_long_double(__real_t *x);
/* Sets errno to ERANGE if rounding to `bits` will make a finite value infinite or zero. */
void __real_check_range(const __real_t *x, int bits);

/* Sets `kind` and shifts the significand up until its top bit is set. */
void __real_normalize(__real_t *x);
/* Shifts the significand down and raises the exponent to match. */
void __real_shift_right(__real_t *x, int count);
/* Leaves the fields of the format: a biased exponent, and the significand at the low end of
   high:low. Returns whether the value overflowed, or is below the normal range and inexact. */
int __real_round(__real_t *x, int bits);

/* Each leaves its result in `x`, and may change `y`. */
void __real_add(__real_t *x, __real_t *y);
void __real_mul(__real_t *x, __real_t *y);
void __real_div(__real_t *x, __real_t *y);
typedef void __real_operation(__real_t *x, __real_t *y);

/* -1, 0 or 1 as x is below, equal to or above y; 2 if either is a NaN. */
int __real_compare(const __real_t *x, const __real_t *y);

/* The next 32 bits of a quotient. The divisor's top bit is set and the remainder is below it. */
unsigned __next_quotient_word(__i64 *remainder, unsigned divisor_high, unsigned divisor_low);

#endif
