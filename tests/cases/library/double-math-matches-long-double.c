// not on sh, awk: it would take hours
// not on gcc, gcc3: glibc works these out apart
/* A double or float result is the long double one, rounded, by whichever way the library gets there. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#ifndef TURNS
#define TURNS 5000
#endif

static unsigned state = 1, failures;

static unsigned below(unsigned bound) {
  return ((state = state * 1664525 + 1013904223) >> 8) % bound;
}

static double fraction(void) {
  return (below(1 << 24) + (below(1 << 24) + below(32) / 32.0) / (1 << 24)) / (1 << 24);
}

static double sized(int least, int most) {
  double size = ldexp(1 + fraction(), least + (int)below(most - least + 1));
  return below(2) ? size : -size;
}

/* Often near a point where terms cancel, or where a table's entry changes. */
static double argument(void) {
  switch (below(8)) {
  case 0: return 1 + sized(-50, -3);
  case 1: return below(10000) * 1.5707963267948966 + sized(-50, -3);
  case 2: return below(1024) / 512.0 + sized(-50, -9);
  case 3: return below(2) ? sized(-1070, 1020) : below(20) - 4.0;
  case 4: return sized(-40, 15);
  default: return sized(-9, 6);
  }
}

static void check(const char *name, double x, double y, double result, double expected) {
  if (!memcmp(&result, &expected, sizeof result) || (isnan(result) && isnan(expected))) return;
  if (++failures < 10) printf("%s of %a, %a: %a, not %a\n", name, x, y, result, expected);
}

#define CHECK(name, ...) check(#name, x, y, name(__VA_ARGS__), name##l(__VA_ARGS__))

#define CHECK_FLOAT(name, ...) \
  check(#name "f", x, y, name##f(__VA_ARGS__), (float)name##l(__VA_ARGS__))

int main(void) {
  for (int turn = 0; turn < TURNS; turn++) {
    double x = argument(), y = argument();
    CHECK(sin, x), CHECK(cos, x), CHECK(tan, x), CHECK(atan, x), CHECK(atan2, x, y);
    CHECK(exp, x), CHECK(log, x), CHECK(log, fabs(y)), CHECK(pow, fabs(x), y);
    x = (float)x, y = (float)y;
    CHECK_FLOAT(sin, x), CHECK_FLOAT(cos, x), CHECK_FLOAT(tan, x), CHECK_FLOAT(atan, x);
    CHECK_FLOAT(atan2, x, y), CHECK_FLOAT(exp, x), CHECK_FLOAT(log, x), CHECK_FLOAT(pow, x, y);
  }
  printf("%u failures\n", failures);
  return 0;
}
// germ: refuses outside germ's C: a fraction or exponent
