/* sin, cos, tan, atan and atan2. */
#include "estimate.h"

double __portable_sin(double), __portable_cos(double), __portable_tan(double);
double __portable_atan2(double, double);

/* The steps of a right angle, and of the slopes from 0 to 1. */
enum { STEPS = 128 };
/* A right angle in three parts. The first two have 32 bits. */
#define RIGHT_UPPER (3373259426.0 * 0x1p-31)
#define RIGHT_MIDDLE (560513588.0 * 0x1p-63)
#define RIGHT_LOWER 8.333742918520879e-20
/* Below this, a multiple of those parts is exact. */
#define ANGLE_LIMIT 0x1p14
/* A smaller sine may have lost its digits to the reduction of its angle. */
#define LEAST_SINE 0x1p-30

static pair sine_of_steps(int steps) {
  static entry sines[4 * STEPS];
  entry *near = &sines[steps & (4 * STEPS - 1)];
  if (!near->is_known) {
    int in_half = steps & (2 * STEPS - 1);
    long double size = sinl((in_half > STEPS ? 2 * STEPS - in_half : in_half) * (PI / 2 / STEPS));
    learn(near, steps & 2 * STEPS ? -size : size, 0);
  }
  return near->value;
}

/* The sine of x plus so many steps: sin(a + r) = sin a cos r + cos a sin r, for a small r. */
static pair estimate_sine(double x, int shift) {
  double k = nearest_whole(x * (double)(2 * STEPS / PI));
  pair reduced = sum_of(x - k * (RIGHT_UPPER / STEPS), k * (-RIGHT_MIDDLE / STEPS),
                        k * (-RIGHT_LOWER / STEPS));
  pair part = split(reduced.upper, reduced.lower);
  pair sine = sine_of_steps((int)k + shift), cosine = sine_of_steps((int)k + shift + STEPS);
  double r = reduced.upper + reduced.lower, square = r * r;
  double cosine_tail = square * (-0.5 + square * (1.0 / 24 + square * (-1.0 / 720)));
  double sine_tail = r * square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040)));
  double tails =
      (sine.upper + sine.lower) * cosine_tail + (cosine.upper + cosine.lower) * sine_tail;
  return sum_of(sine.upper, cosine.upper * part.upper,
                sine.lower + cosine.upper * part.lower + cosine.lower * r + tails);
}

double sin(double x) {
  double result = fabs(x) < ANGLE_LIMIT ? rounded(estimate_sine(x, 0), TOLERANCE) : 0;
  return fabs(result) > LEAST_SINE ? result : __portable_sin(x);
}

double cos(double x) {
  double result = fabs(x) < ANGLE_LIMIT ? rounded(estimate_sine(x, STEPS), TOLERANCE) : 0;
  return fabs(result) > LEAST_SINE ? result : __portable_cos(x);
}

static pair quotient(pair dividend, pair divisor) {
  pair top = split(dividend.upper, dividend.lower), bottom = split(divisor.upper, divisor.lower);
  double inverse = 1 / (divisor.upper + divisor.lower), upper = split(top.upper * inverse, 0).upper;
  double left = top.upper - upper * bottom.upper + top.lower - upper * bottom.lower;
  return (pair){upper, left * inverse};
}

double tan(double x) {
  double result = 0;
  if (fabs(x) < ANGLE_LIMIT)
    result = rounded(quotient(estimate_sine(x, 0), estimate_sine(x, STEPS)), 2 * TOLERANCE);
  return fabs(result) > LEAST_SINE && fabs(result) < 1 / LEAST_SINE ? result : __portable_tan(x);
}

/* For a slope up to 1: atan c + atan u, where c is a whole number of steps and u is small. */
static pair estimate_arctangent(double rise, double run) {
  static entry angles[STEPS + 1];
  int steps = rise / run * STEPS + 0.49;
  double c = steps * (1.0 / STEPS), u, square, tail;
  pair y = split(rise, 0), x = split(run, 0);
  pair difference = {rise - c * x.upper, -c * x.lower};
  pair part = quotient(difference, sum_of(run, c * y.upper, c * y.lower));
  entry *near = &angles[steps];
  if (!near->is_known) learn(near, atanl(c), 0);
  u = part.upper + part.lower;
  square = u * u;
  tail = u * square * (-1.0 / 3 + square * (0.2 + square * (-1.0 / 7)));
  return sum_of(near->value.upper, part.upper, near->value.lower + part.lower + tail);
}

static pair taken_from(int right_angles, pair angle) {
  return sum_of(right_angles * RIGHT_UPPER, -angle.upper,
                right_angles * (RIGHT_MIDDLE + RIGHT_LOWER) - angle.lower);
}

static int is_moderate(double size) { return size > 0x1p-200 && size < 0x1p200; }

static double direction(double y, double x) {
  double rise = fabs(y), run = fabs(x), result = 0;
  if (is_moderate(rise) && is_moderate(run)) {
    pair angle = rise > run ? taken_from(1, estimate_arctangent(run, rise))
                            : estimate_arctangent(rise, run);
    result = rounded(x < 0 ? taken_from(2, angle) : angle, TOLERANCE);
  }
  return !result ? __portable_atan2(y, x) : y < 0 ? -result : result;
}

double atan2(double y, double x) { return direction(y, x); }

double atan(double x) { return direction(x, 1); }
