/* Square roots, correctly rounded; cube roots; and the hypotenuse. */
#include "internal.h"

#ifdef __sprout_fpu__

#define DEFINE(type, name, suffix, bits) \
  type sqrt##suffix(type value) { \
    if (value < 0) errno = EDOM; \
    return __builtin_square_root(value); \
  }

#else

/* The whole part of the root of a number of 63 or 64 bits, by Newton's method from above. */
static unsigned word_root(unsigned high, unsigned low) {
  unsigned root = high >= TOP_BIT ? high / 2 + TOP_BIT : high / 7 * 6 + 0x4b000000, quotient;
  while (high < root && (quotient = __divide_wide(high, low, root)) < root)
    root = quotient + (root - quotient) / 2;
  return root;
}

/* The root's first word comes from word_root, and its second from one division, which gives the
   right word or one too many. */
static void take_root(__real_t *x) {
  unsigned long long left, square, root;
  unsigned first, second;
  int top;
  if (x->negative && x->kind != REAL_ZERO && x->kind != REAL_NAN)
    __real_from_long_double(x, __domain_error(1));
  if (x->kind != REAL_FINITE) return;
  if (!(x->exponent & 1)) __real_shift_right(x, 1);
  first = word_root(x->high, x->low);
  left = ((unsigned long long)x->high << 32 | x->low) - (unsigned long long)first * first;
  left = left << 31 | x->rest >> 1;
  second = left >> 32 >= first ? 0xffffffffU : __divide_wide(left >> 32, left, first);
  left -= (unsigned long long)second * first;
  root = (unsigned long long)first << 32 | second;
  /* What is left of the number is top:left. */
  square = (unsigned long long)second * second;
  top = (int)(left >> 31) - (left << 33 < square);
  left = (left << 33) - square;
  if (top < 0) {
    left += root;
    top += left < root;
    left += --root;
    top += left < root;
  }
  x->exponent >>= 1;
  x->high = root >> 32;
  x->low = root;
  x->rest = top > 0 || left > root ? TOP_BIT + 1 : left != 0;
}

#define DEFINE(type, name, suffix, bits) \
  type sqrt##suffix(type value) { \
    __real_t x; \
    __real_from_##name(&x, value); \
    take_root(&x); \
    return __real_to_##name(&x); \
  }

#endif

FOR_EACH_TYPE(DEFINE)

long double cbrtl(long double x) {
  int exponent = __exponent_of(x), third = exponent / 3;
  long double size, root;
  if (exponent == NOT_FINITE || exponent == -NOT_FINITE) return x;
  size = ldexpl(fabsl(x), -3 * third);
  root = __upper_part(expl(logl(size) / 3) + 1e-13L);
  root -= (root - size / (root * root)) / 3;
  root -= (root - size / (root * root)) / 3;
  return copysignl(ldexpl(root, third), x);
}
NARROW_VERSIONS(cbrt)

long double hypotl(long double x, long double y) {
  int x_exponent = __exponent_of(x), y_exponent = __exponent_of(y);
  int larger = x_exponent > y_exponent ? x_exponent : y_exponent;
  if (isinf(x) || isinf(y)) return HUGE_VALL;
  if (larger == NOT_FINITE) return x + y;
  if (x_exponent < larger - 40 || y_exponent < larger - 40)
    return fmaxl(fabsl(x), fabsl(y));
  x = ldexpl(x, -larger);
  y = ldexpl(y, -larger);
  return ldexpl(sqrtl(x * x + y * y), larger);
}
NARROW_VERSIONS_OF_TWO(hypot)
