/* What the files of the math library share. A function that approximates is written once, for
   long double; its eleven spare bits make the double and float results right but for a rare last
   bit. A function that is exact works on the form of wide/real.h. */
#ifndef _MATH_INTERNAL_H
#define _MATH_INTERNAL_H

#include <errno.h>
#include <math.h>
#include <sprout/wide.h>
#include "../wide/real.h"

#define PI 3.141592653589793238462643L
#define LN2 0.693147180559945309417232L
#define LOG2_E 1.442695040888963407359925L
#define TWO_TO_32 4294967296.0L
/* A constant's upper part has 32 bits, so its product with another such number is exact. */
#define LN2_UPPER (2977044471.0L / TWO_TO_32)
#define LN2_LOWER 1.908214929270587816144266e-10L

/* With a floating-point unit, ordinary values take short cuts that give the same bits. It stores
   sign and exponent as two bytes, and a read of the whole word would have to wait for those. */
#ifdef __sprout_fpu__
#define SIGN_AND_EXPONENT halves[4]
#else
#define SIGN_AND_EXPONENT words.top
#endif

/* Applies `define` to each floating type: the type, its name in wide/real.h, the suffix of its
   functions and the bits of its significand. */
#define FOR_EACH_TYPE(define) \
  define(float, float, f, F32_BITS) define(double, double, , F64_BITS) \
  define(long double, long_double, l, F80_BITS)

/* Define the double and float versions of a function from the long double one. */
#define NARROW_VERSIONS(name) \
  double name(double x) { return __to_double(name##l(x)); } \
  float name##f(float x) { return __to_float(name##l(x)); }
#define NARROW_VERSIONS_OF_TWO(name) \
  double name(double x, double y) { return __to_double(name##l(x, y)); } \
  float name##f(float x, float y) { return __to_float(name##l(x, y)); }

/* These round, and set ERANGE for a result that becomes infinite or zero. */
double __to_double(long double x);
float __to_float(long double x);

/* The power of two of a value's leading bit. Zero gives less and the non-finite more than any. */
int __exponent_of(long double x);
#define NOT_FINITE 20000
/* The first 32 bits of the significand alone. */
long double __upper_part(long double x);
/* Set errno to EDOM and return a NaN; set it to ERANGE and return an infinity. */
long double __domain_error(int negative);
long double __pole_error(int negative);

/* A coefficient of a series, in units of 2^-64. */
typedef const unsigned long long __term;
#define ONE_OVER(n) (0xffffffffffffffffULL / (n))
extern __term __over_factorials[19]; /* 1/2!, 1/3!, 1/4!, ... */
extern __term __over_odd_numbers[13]; /* 1/3, 1/5, 1/7, ... */
/* The sum of terms[i * stride] t^i for i below `count`, which like |t| must stay below 1. */
long double __series(long double t, __term *terms, int count, int stride);

/* e to the power upper + lower, where the sum would lose bits. */
long double __exp_of_sum(long double upper, long double lower);
/* The logarithm of a positive finite number as a 32-bit upper part, and the rest in `lower`. */
long double __log_in_parts(long double x, long double *lower);
/* Returns the angle less a whole number of right angles, which it stores modulo 4. */
long double __reduce_angle(long double angle, int *quadrant);

#endif
