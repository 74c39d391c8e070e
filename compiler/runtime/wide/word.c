/* The operations of word.h in plain C, on 16-bit halves. */
#include "word.h"

#ifndef __sprout_native__

unsigned __mul_high(unsigned a, unsigned b) {
  unsigned a_low = a & 0xffff, a_high = a >> 16;
  unsigned b_low = b & 0xffff, b_high = b >> 16;
  unsigned first = a_high * b_low + (a_low * b_low >> 16);
  unsigned second = a_low * b_high + (first & 0xffff);
  return a_high * b_high + (first >> 16) + (second >> 16);
}

int __leading_zeros(unsigned word) {
  int count = 0, step;
  for (step = 16; step; step >>= 1) {
    if (word >> (32 - step) == 0) {
      word <<= step;
      count += step;
    }
  }
  return count;
}

/* One digit of long division in base 65536, by a divisor whose top bit is set. The guess from
   the divisor's upper half is at most two too large. */
static unsigned divide_half_word(unsigned remainder, unsigned next_digit, unsigned divisor) {
  unsigned upper = divisor >> 16, lower = divisor & 0xffff;
  unsigned guess = remainder / upper, left = remainder - guess * upper;
  while (guess > 0xffff || (left <= 0xffff && guess * lower > (left << 16) + next_digit)) {
    guess--;
    left += upper;
  }
  return guess;
}

unsigned __divide_wide(unsigned high, unsigned low, unsigned divisor) {
  unsigned first;
  int shift;
  if (high == 0) return low / divisor;
  shift = __leading_zeros(divisor);
  divisor <<= shift;
  high = (high << shift) + (low >> 1 >> (31 - shift));
  low <<= shift;
  first = divide_half_word(high, low >> 16, divisor);
  high = (high << 16) + (low >> 16) - first * divisor;
  return (first << 16) + divide_half_word(high, low & 0xffff, divisor);
}

#endif
