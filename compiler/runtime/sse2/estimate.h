/* Quick ways to the results of math/. A function here estimates its result as a sum of two doubles.
   If every value near that sum rounds to the same double, the portable function would give that
   one too. If not, as for a few arguments in a hundred, the portable function is called. */
#ifndef _SSE2_ESTIMATE_H
#define _SSE2_ESTIMATE_H

#include "../math/internal.h"

/* Bounds the relative errors of an estimate and of the portable function, taken together. */
#define TOLERANCE 0x1p-59

typedef struct { double upper, lower; } pair;

/* A table's entries are worked out in long double at their first use. */
typedef struct { pair value; int is_known; } entry;

/* The rounded sum, or 0 if it is in doubt. */
static inline double rounded(pair sum, double tolerance) {
  double error = sum.upper * tolerance, result = sum.upper + (sum.lower + error);
  return result == sum.upper + (sum.lower - error) ? result : 0;
}

static inline double nearest_whole(double x) { return x + 0x1.8p52 - 0x1.8p52; }

/* The same sum with an upper part of 26 bits, so that the product of two such parts is exact. */
static inline pair split(double upper, double lower) {
  double sum = upper + lower, scaled = sum * (0x1p27 + 1), leading = scaled - (scaled - sum);
  return (pair){leading, upper - leading + lower};
}

/* large + small + rest, where `large` is zero or the largest. Only the lower part is rounded. */
static inline pair sum_of(double large, double small, double rest) {
  double upper = large + small;
  return (pair){upper, large - upper + small + rest};
}

static void learn(entry *known, long double upper, long double lower) {
  known->value = split(upper, upper - (double)upper + lower);
  known->is_known = 1;
}

#endif
