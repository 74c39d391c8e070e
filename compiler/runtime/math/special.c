/* The error and gamma functions. */
#include "internal.h"

#define OVER_ROOT_PI 0.564189583547756286948079L
#define ROOT_TWO_PI 2.506628274631000502415765L
#define LOG_ROOT_TWO_PI 0.918938533204672741780330L
/* Below this erf is a series; above it erfc is a continued fraction. */
#define ERF_SPLIT 1.25L
/* From here on Stirling's series is good to the last bit. */
#define STIRLING_START 16

int signgam;

static long double gaussian(long double x) {
  long double upper = __upper_part(x);
  return __exp_of_sum(-(upper * upper), (upper - x) * (upper + x));
}

static long double small_erf(long double x) {
  long double sum = 1, twice_square = 2 * x * x;
  int odd;
  for (odd = 57; odd > 1; odd -= 2) sum = 1 + sum * twice_square / odd;
  return 2 * OVER_ROOT_PI * sum * gaussian(x) * x;
}

static long double large_erfc(long double x) {
  long double fraction = x;
  int step;
  if (x > 200) return isinf(x) ? 0 : expl(-NOT_FINITE);
  for (step = 12 + (int)(360 / (x * x)); step; step--) fraction = x + step * 0.5L / fraction;
  return OVER_ROOT_PI / fraction * gaussian(x);
}

long double erfl(long double x) {
  long double size = fabsl(x);
  if (isnan(x)) return x;
  if (size < ERF_SPLIT) return small_erf(x);
  return copysignl(size > 7 ? 1 : 1 - large_erfc(size), x);
}
NARROW_VERSIONS(erf)

long double erfcl(long double x) { return x >= ERF_SPLIT ? large_erfc(x) : 1 - erfl(x); }
NARROW_VERSIONS(erfc)

/* What Stirling's formula leaves out of log gamma: B(2n) / (2n (2n - 1) x^(2n - 1)), summed. */
static long double stirling_rest(long double x) {
  static const long double terms[] = {
      1.0L / 12,   -1.0L / 360,      1.0L / 1260, -1.0L / 1680,
      1.0L / 1188, -691.0L / 360360, 1.0L / 156,  -3617.0L / 122400};
  long double sum = 0;
  int n;
  for (n = 7; n >= 0; n--) sum = sum / x / x + terms[n];
  return sum / x;
}

/* Steps x up to where Stirling's series holds, and returns the product of the values passed. */
static long double rise(long double *x) {
  long double product = 1, start = *x;
  int steps = 0;
  for (; *x < STIRLING_START; *x = start + ++steps) product *= *x;
  return product;
}

/* sin(pi x), which is exactly zero at the integers. */
static long double sin_pi(long double x) {
  int quotient;
  long double sine = sinl(PI * remquol(x, 1, &quotient));
  return quotient & 1 ? -sine : sine;
}

static long double positive_gamma(long double x) {
  long double product = 1, half_power;
  if (x > 1756) return __pole_error(0);
  if (x < 30 && x == (int)x) {
    while (--x > 1) product *= x;
    return product;
  }
  product = rise(&x);
  half_power = powl(x, (x - 0.5L) / 2);
  return ROOT_TWO_PI * expl(stirling_rest(x)) * expl(-x) * half_power / product * half_power;
}

long double tgammal(long double x) {
  long double sine;
  if (x == 0) return __pole_error(__signbitl(x));
  if (isnan(x) || x == HUGE_VALL) return x;
  if (x > 0) return positive_gamma(x);
  if (x == floorl(x)) return __domain_error(0);
  sine = sin_pi(x);
  return -PI / (x * sine) / positive_gamma(-x);
}
NARROW_VERSIONS(tgamma)

/* log gamma(root + offset), where root is 1 or 2 and the value is 0. Each term is a difference
   that shrinks with the offset, so a tiny result keeps its digits. */
static long double log_gamma_near_root(int root, long double offset) {
  long double far = STIRLING_START + offset;
  long double sum = (STIRLING_START - 0.5L) * log1pl(offset / STIRLING_START);
  long double square = 1 / (far * STIRLING_START);
  long double slope = 1.0L / 12 - square * (1.0L / 120 - square * (1.0L / 252 - square / 240));
  if (offset == 0) return 0;
  sum += offset * (logl(far) - 1);
  if (__exponent_of(offset) > -20) sum += stirling_rest(far) - stirling_rest(STIRLING_START);
  else sum -= offset * square * slope;
  for (; root < STIRLING_START; root++) sum -= log1pl(offset / root);
  return sum;
}

static long double positive_log_gamma(long double x) {
  long double product;
  if (x > 0.5L && x < 1.5L) return log_gamma_near_root(1, x - 1);
  if (x >= 1.5L && x < 3) return log_gamma_near_root(2, x - 2);
  product = rise(&x);
  return (x - 0.5L) * (logl(x) - 1) + (LOG_ROOT_TWO_PI - 0.5L + stirling_rest(x)) - logl(product);
}

long double lgammal(long double x) {
  long double sine;
  signgam = x == 0 && __signbitl(x) ? -1 : 1;
  if (__exponent_of(x) == NOT_FINITE) return fabsl(x);
  if (x > 0) return positive_log_gamma(x);
  if (x == floorl(x)) return __pole_error(0);
  sine = sin_pi(x);
  if (sine < 0) signgam = -1;
  return logl(PI / fabsl(sine)) - positive_log_gamma(1 - x);
}
NARROW_VERSIONS(lgamma)
