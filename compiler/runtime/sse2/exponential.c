/* exp, log and pow. */
#include "estimate.h"

double __portable_exp(double), __portable_log(double), __portable_pow(double, double);

enum { EXP_STEPS = 512, LOG_STEPS = 256 };
/* Up to this argument, an exponential is a normal number. */
#define EXP_LIMIT 700

typedef union { double value; struct { unsigned low, high; } words; } double_bits;

static double power_of_two(int exponent) {
  static double powers[2048];
  double *power = &powers[exponent + 1024];
  return *power ? *power : (*power = ldexp(1, exponent));
}

/* e^x = 2^(k / EXP_STEPS) e^r, for a small r. Gives 0 if it is in doubt. */
static double exp_of_sum(double upper, double lower, double tolerance) {
  static entry roots[EXP_STEPS];
  double k = nearest_whole((upper + lower) * (double)(EXP_STEPS * LOG2_E));
  double r = (upper - k * (double)(LN2_UPPER / EXP_STEPS)) +
             (lower - k * (double)(LN2_LOWER / EXP_STEPS));
  double square = r * r, root;
  double grown = r + square * ((0.5 + r * (1.0 / 6)) + square * (1.0 / 24 + r * (1.0 / 120)));
  int step = (int)k & (EXP_STEPS - 1);
  entry *near = &roots[step];
  if (!near->is_known) learn(near, exp2l((double)step / EXP_STEPS), 0);
  root = near->value.upper + near->value.lower;
  return rounded((pair){near->value.upper, near->value.lower + root * grown}, tolerance) *
         power_of_two(((int)k - step) / EXP_STEPS);
}

double exp(double x) {
  double result = fabs(x) < EXP_LIMIT ? exp_of_sum(x, 0, TOLERANCE) : 0;
  return result ? result : __portable_exp(x);
}

static int suits_log(double x) { return x > 0x1p-1000 && x < 0x1p1000; }

/* x = 2^twos c (1 + u), where c is a multiple of 1 / LOG_STEPS from 0.75 to 1.5, and u is small. */
static pair estimate_log(double x) {
  static entry logarithms[LOG_STEPS * 3 / 2 + 1];
  double_bits bits = {x};
  int twos = (int)((bits.words.high + 0x80000) >> 20) - 1023;
  double m = x * power_of_two(-twos), steps = nearest_whole(m * LOG_STEPS);
  double c = steps * (1.0 / LOG_STEPS), inverse = 1 / c, u = (m - c) * inverse, square = u * u;
  double u_upper = split(u, 0).upper, u_lower = (m - c - u_upper * c) * inverse;
  double far = (-1.0 / 6 + u * (1.0 / 7)) + square * (-1.0 / 8);
  double tail = square * ((-0.5 + u * (1.0 / 3)) + square * ((-0.25 + u * 0.2) + square * far));
  entry *near = &logarithms[(int)steps];
  if (!near->is_known) {
    long double lower, upper = __log_in_parts(c, &lower);
    learn(near, upper, lower);
  }
  return sum_of(twos * (double)LN2_UPPER + near->value.upper, u_upper,
                twos * (double)LN2_LOWER + near->value.lower + u_lower + tail);
}

double log(double x) {
  double result = suits_log(x) ? rounded(estimate_log(x), TOLERANCE) : 0;
  return result ? result : __portable_log(x);
}

double pow(double x, double y) {
  double result = 0;
  if (suits_log(x) && fabs(y) < 1024) {
    pair estimate = estimate_log(x), size = split(estimate.upper, estimate.lower), by = split(y, 0);
    double upper = by.upper * size.upper, lower = by.lower * size.upper + y * size.lower;
    /* The logarithm's error grows with the exponent. */
    if (fabs(upper) < EXP_LIMIT) result = exp_of_sum(upper, lower, TOLERANCE * (1 + fabs(y) / 32));
  }
  return result ? result : __portable_pow(x, y);
}
