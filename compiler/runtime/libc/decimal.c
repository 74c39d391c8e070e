/* Scaling the numbers of decimal.h. */
#include "decimal.h"

void __decimal_shift_in(__decimal *number, int bits, int addend) {
  int *first = number->limbs + number->first, *limb = number->limbs + number->end;
  unsigned carry = addend, sum;
  while (limb > first) {
    sum = (*--limb << bits) + carry;
    carry = sum / DECIMAL_BASE;
    *limb = sum - carry * DECIMAL_BASE;
  }
  for (; carry; carry /= DECIMAL_BASE) number->limbs[--number->first] = carry % DECIMAL_BASE;
}

static void decimal_shift_out(__decimal *number, int bits) {
  int *limb = number->limbs + number->first, *end = number->limbs + number->end;
  int mask = (1 << bits) - 1, carry = 0;
  for (; limb < end || (carry && limb < number->limbs + DECIMAL_LIMBS); limb++) {
    carry *= DECIMAL_BASE;
    if (limb < end) carry += *limb;
    *limb = carry >> bits;
    carry &= mask;
  }
  if (carry) number->inexact = 1;
  number->end = limb - number->limbs;
  while (number->first < number->end && !number->limbs[number->first]) number->first++;
}

void __decimal_scale(__decimal *number, int exponent) {
  for (; exponent > 17; exponent -= 17) __decimal_shift_in(number, 17, 0);
  for (; exponent < -17; exponent += 17) decimal_shift_out(number, 17);
  if (exponent > 0) __decimal_shift_in(number, exponent, 0);
  if (exponent < 0) decimal_shift_out(number, -exponent);
}

int __decimal_limb(const __decimal *number, int index) {
  return index >= number->first && index < number->end ? number->limbs[index] : 0;
}

int __decimal_weight(int place) { return (place & 2 ? 1 : 100) * (place & 1 ? 1 : 10); }
