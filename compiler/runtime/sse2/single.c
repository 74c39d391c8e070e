/* The float versions of the functions that are estimated in double. */
#include <float.h>
#include <math.h>

/* Rounding a second time gives the right float, unless the double lies midway between two. */
static int narrows_well(double value) {
  union { double value; unsigned low; } bits = {value};
  return fabs(value) >= FLT_MIN && fabs(value) <= FLT_MAX && (bits.low & 0x1fffffff) != 0x10000000;
}

#define NARROWED(name, parameters, arguments) \
  float __portable_##name##f parameters; \
  float name##f parameters { \
    double result = name arguments; \
    return narrows_well(result) ? result : __portable_##name##f arguments; \
  }

NARROWED(sin, (float x), (x))
NARROWED(cos, (float x), (x))
NARROWED(tan, (float x), (x))
NARROWED(atan, (float x), (x))
NARROWED(atan2, (float y, float x), (y, x))
NARROWED(exp, (float x), (x))
NARROWED(log, (float x), (x))
NARROWED(pow, (float x, float y), (x, y))
