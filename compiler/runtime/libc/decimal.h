/* Exact decimal numbers of any size that a floating value can have. Converting either way is the
   same job, scaling by a power of two, so printf and strtod share this. */
#ifndef _LIBC_DECIMAL_H
#define _LIBC_DECIMAL_H

/* A limb is four digits, so that all the arithmetic fits a signed word. The smallest long double
   needs 4,117 limbs; scaling up never adds more than DECIMAL_HEADROOM in front. */
enum { DECIMAL_BASE = 10000, DECIMAL_LIMBS = 4200, DECIMAL_HEADROOM = 1260 };

/* The digits are limbs[first..end), most significant first, and limbs[first] is not 0. The
   decimal point stands before index `point`, which may lie outside. Other limbs count as 0 and
   are never touched. `inexact` says that non-zero digits beyond the array were dropped. */
typedef struct {
  int first, end, point, inexact;
  int limbs[DECIMAL_LIMBS];
} __decimal;

/* Multiplies by 2^bits, for bits of at most 17, and adds `addend` to the last limb. */
void __decimal_shift_in(__decimal *number, int bits, int addend);
/* Multiplies by 2^exponent. */
void __decimal_scale(__decimal *number, int exponent);
int __decimal_limb(const __decimal *number, int index);
/* The weight within its limb of the digit at `place`, counting four places to an index. */
int __decimal_weight(int place);

#endif
