// The floating types, and temporaries of every wide type, with only the literals that germ has.
#include <stdio.h>

static int calls;

static double half(double x) { return calls++, x / 2; }
static float third(float x) { return calls++, x / 3; }
static long long twice(long long x) { return calls++, x * 2; }
static long double sum(float a, long long b, double c, char d, long double e) { return a + b + c + d + e; }

int main(void) {
  double (*halve)(double) = half;
  int before = 1;
  double values[] = {half(1.0), 4294967296.0, -third(3.f)};
  int after = 2;
  printf("%d %g %.0f %g %d\n", before, values[0], values[1], values[2], after);
  printf("%.9g %.17g %.20Lg\n", third(1), 1.0 / 3, 1.0L / 3);
  printf("%Lg\n", sum(third(9), twice(twice(1LL << 33)) >> 33, halve(halve(2)), 'a', -1));

  int turns = 0;
  for (double x = 64; half(x) >= 1 && twice(turns) < 100; x = half(x)) turns++;
  printf("%d %g %g\n", turns, turns ? half(half(3)) : third(1), !turns ? twice(1) : half(5));

  float f = 16777216.f;
  unsigned char byte = 200;
  long long big = -5;
  float old = f++;
  byte += half(7);
  big *= half(5);
  printf("%.0f %.0f %d %lld\n", old, --f, byte, big);
  printf("%llu %u %d %.0f\n", (unsigned long long)(4294967296.0 * 3000000000u), (unsigned)(4294967296.0 - 1),
         (short)-half(7), (double)18446744073709551615u);

  double zero = 0.0, nan = zero / zero;
  printf("%d%d%d%d%d %d%d %g\n", nan < 1, nan <= 1, nan > 1, nan >= 1, nan != nan, !-zero, !nan, -zero);
  printf("%d\n", calls);
  return 0;
}
