/* The three operations on words that C lacks: one instruction each on i386, else word.c. */
#ifndef _WIDE_WORD_H
#define _WIDE_WORD_H

#ifdef __sprout_native__
#define __mul_high __builtin_mul_high
#define __leading_zeros __builtin_leading_zeros
#define __divide_wide __builtin_divide_wide
#else
/* The upper word of the product. */
unsigned __mul_high(unsigned a, unsigned b);
/* `word` must not be 0. */
int __leading_zeros(unsigned word);
/* The quotient of a two-word number. It fits one word because `high` must be below `divisor`. */
unsigned __divide_wide(unsigned high, unsigned low, unsigned divisor);
#endif

#endif
