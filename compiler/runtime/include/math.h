/* Mathematics. */
#ifndef _MATH_H
#define _MATH_H

#include <sprout/core/math.h>

typedef float float_t;
typedef double double_t;

#ifdef __TINYC__
#define HUGE_VAL __inf__
#define HUGE_VALF ((float)__inf__)
#define HUGE_VALL ((long double)__inf__)
#define NAN ((float)__nan__)
#else
#define HUGE_VAL __builtin_inf()
#define HUGE_VALF __builtin_inff()
#define HUGE_VALL __builtin_infl()
#define NAN __builtin_nanf("")
#endif
#define INFINITY HUGE_VALF

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN (-2147483647 - 1)
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling MATH_ERRNO

#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

int __classify(double), __classifyf(float), __classifyl(long double);
int __signbit(double), __signbitf(float), __signbitl(long double);
int __is_infinite(long double), __order(long double, long double);

#define __by_size(name, x) (sizeof(x) == 4 ? name##f(x) : sizeof(x) == 8 ? name(x) : name##l(x))
#define fpclassify(x) __by_size(__classify, x)
#define signbit(x) __by_size(__signbit, x)
#define isfinite(x) (fpclassify(x) > FP_INFINITE)
#define isinf(x) __is_infinite(x)
#define isnan(x) (fpclassify(x) == FP_NAN)
#define isnormal(x) (fpclassify(x) == FP_NORMAL)
#define isgreater(x, y) ((x) > (y))
#define isgreaterequal(x, y) ((x) >= (y))
#define isless(x, y) ((x) < (y))
#define islessequal(x, y) ((x) <= (y))
#define islessgreater(x, y) (__order(x, y) & 1)
#define isunordered(x, y) (__order(x, y) == 2)

extern int signgam;

double acos(double), asin(double), atan(double), cos(double), sin(double), tan(double);
double acosh(double), asinh(double), atanh(double), cosh(double), sinh(double), tanh(double);
double exp(double), exp2(double), expm1(double), log(double), log10(double), log1p(double);
double log2(double), logb(double), cbrt(double), fabs(double), sqrt(double), erf(double);
double erfc(double), lgamma(double), tgamma(double), ceil(double), floor(double);
double nearbyint(double), rint(double), round(double), trunc(double), atan2(double, double);
double hypot(double, double), pow(double, double), fmod(double, double), remainder(double, double);
double copysign(double, double), nextafter(double, double), fdim(double, double);
double fmax(double, double), fmin(double, double), frexp(double, int *);
double scalbn(double, int), scalbln(double, long), modf(double, double *);
double remquo(double, double, int *), nan(const char *), nexttoward(double, long double);
double fma(double, double, double);
int ilogb(double);
long lrint(double), lround(double);
long long llrint(double), llround(double);

float acosf(float), asinf(float), atanf(float), cosf(float), sinf(float), tanf(float);
float acoshf(float), asinhf(float), atanhf(float), coshf(float), sinhf(float), tanhf(float);
float expf(float), exp2f(float), expm1f(float), logf(float), log10f(float), log1pf(float);
float log2f(float), logbf(float), cbrtf(float), fabsf(float), sqrtf(float), erff(float);
float erfcf(float), lgammaf(float), tgammaf(float), ceilf(float), floorf(float), nearbyintf(float);
float rintf(float), roundf(float), truncf(float), atan2f(float, float), hypotf(float, float);
float powf(float, float), fmodf(float, float), remainderf(float, float), copysignf(float, float);
float nextafterf(float, float), fdimf(float, float), fmaxf(float, float), fminf(float, float);
float frexpf(float, int *), ldexpf(float, int), scalbnf(float, int), scalblnf(float, long);
float modff(float, float *), remquof(float, float, int *), nanf(const char *);
float nexttowardf(float, long double), fmaf(float, float, float);
int ilogbf(float);
long lrintf(float), lroundf(float);
long long llrintf(float), llroundf(float);

long double acosl(long double), asinl(long double), atanl(long double), cosl(long double);
long double sinl(long double), tanl(long double), acoshl(long double), asinhl(long double);
long double atanhl(long double), coshl(long double), sinhl(long double), tanhl(long double);
long double expl(long double), exp2l(long double), expm1l(long double), logl(long double);
long double log10l(long double), log1pl(long double), log2l(long double), logbl(long double);
long double cbrtl(long double), fabsl(long double), sqrtl(long double), erfl(long double);
long double erfcl(long double), lgammal(long double), tgammal(long double), ceill(long double);
long double floorl(long double), nearbyintl(long double), rintl(long double), roundl(long double);
long double truncl(long double), atan2l(long double, long double);
long double hypotl(long double, long double), powl(long double, long double);
long double fmodl(long double, long double), remainderl(long double, long double);
long double copysignl(long double, long double), nextafterl(long double, long double);
long double fdiml(long double, long double), fmaxl(long double, long double);
long double fminl(long double, long double), frexpl(long double, int *), ldexpl(long double, int);
long double scalbnl(long double, int), scalblnl(long double, long);
long double modfl(long double, long double *), remquol(long double, long double, int *);
long double nanl(const char *), nexttowardl(long double, long double);
long double fmal(long double, long double, long double);
int ilogbl(long double);
long lrintl(long double), lroundl(long double);
long long llrintl(long double), llroundl(long double);

#endif
