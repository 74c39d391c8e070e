/* Bringing an angle to within half a right angle of zero, exactly however large it is. */
#include "internal.h"

/* Enough for the largest long double, with limbs of 16 bits. */
enum { WINDOW = 14, MOST_LIMBS = 16384 / 16 + WINDOW + 4 };

/* 2 / pi: the whole part, then the fraction. Huge angles are rare, so it is worked out as far as
   one needs rather than kept as a table of two kilobytes. */
static unsigned two_over_pi[MOST_LIMBS];
static int known_limbs;

/* Multiplies by a fraction whose terms are below 2^15. */
static void scale_by(int limbs, unsigned numerator, unsigned denominator) {
  unsigned carry = 0;
  int i;
  for (i = limbs - 1; i > 0; i--) {
    carry += two_over_pi[i] * numerator;
    two_over_pi[i] = carry & 0xffff;
    carry >>= 16;
  }
  two_over_pi[0] = two_over_pi[0] * numerator + carry;
  for (carry = i = 0; i < limbs; i++) {
    carry = (carry << 16) + two_over_pi[i];
    two_over_pi[i] = carry / denominator;
    carry -= two_over_pi[i] * denominator;
  }
}

/* Ramanujan: 16 / pi is the sum of (42n + 5) C(2n, n)^3 / 4096^n. A term gives six bits. */
static void find_two_over_pi(int limbs) {
  int n, i;
  if (limbs <= known_limbs) return;
  known_limbs = limbs;
  limbs += 2;
  for (i = 0; i < limbs; i++) two_over_pi[i] = 0;
  for (n = limbs * 16 / 6; n >= 0; n--) {
    for (i = 0; i < 3; i++) scale_by(limbs, 2 * n + 1, 8 * (n + 1));
    two_over_pi[0] += 42 * n + 5;
  }
  scale_by(limbs, 1, 8);
}

/* Multiplies by just the window of 2 / pi that decides the quadrant and the fraction of one. */
static long double reduce_huge_angle(long double angle, int *quadrant) {
  unsigned product[WINDOW + 5], carry;
  int point, i, j, rounds_up;
  long double fraction = 0;
  __real_t x;
  __real_from_long_double(&x, angle);
  /* Make the angle an integer of five limbs times 65536^point. */
  point = (x.exponent >> 4) - 4;
  __real_shift_right(&x, 15 - (x.exponent & 15));
  find_two_over_pi(point + WINDOW);
  for (i = 0; i < WINDOW + 5; i++) product[i] = 0;
  for (i = 4; i >= 0; i--) {
    unsigned limb = (i == 4 ? x.rest : i >= 2 ? x.low : x.high) >> (i & 1 ? 0 : 16) & 0xffff;
    for (carry = 0, j = WINDOW - 1; j >= 0; j--) {
      carry += product[i + j + 1] + (point + j > 0 ? limb * two_over_pi[point + j] : 0);
      product[i + j + 1] = carry & 0xffff;
      carry >>= 16;
    }
    product[i] = carry;
  }
  /* The units are in product[5]. */
  rounds_up = product[6] >> 15;
  for (i = WINDOW + 4; i > 5; i--)
    fraction = (fraction + (int)(rounds_up ? 0xffff - product[i] : product[i])) / 65536;
  *quadrant = (x.negative ? -1 : 1) * (int)(product[5] + rounds_up) & 3;
  return fraction * (rounds_up != x.negative ? -PI / 2 : PI / 2);
}

long double __reduce_angle(long double angle, int *quadrant) {
  long double turns;
  int count;
  if (__exponent_of(angle) >= 31) return reduce_huge_angle(angle, quadrant);
  count = angle * (2 / PI) + (__signbitl(angle) ? -0.5L : 0.5L);
  *quadrant = count & 3;
  if (!count) return angle;
  /* A right angle in four parts. The first three products are exact. */
  turns = count;
  angle -= turns * (2 * 3373259426.0L / TWO_TO_32);
  angle -= turns * (2 * 560513588.0L / TWO_TO_32 / TWO_TO_32);
  angle -= turns * (2 * 3301335691.0L / TWO_TO_32 / TWO_TO_32 / TWO_TO_32);
  return angle - turns * 1.270655876013987788302724e-29L;
}
