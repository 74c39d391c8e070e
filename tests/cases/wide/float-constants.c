#include <float.h>
#include <stdio.h>

static const double folded[] = {0.1 + 0.2, 1 / 3.0, 0x1.8p1, 1e-320, .5e+1, 7, 2.2250738585072011e-308};
static const float single = 16777217;
static const long double extended = 0.1L;
static const int truncated = 2.9 * 2;
static char sized[(int)3.7];

int main(void) {
  for (int i = 0; i < 7; i++) printf("%d ", folded[i] > 0.3);
  printf("\n%a %a %a %a\n", folded[0], folded[1], folded[2], (double)single);
  printf("%d %d %zu\n", extended == 0.1, truncated, sizeof sized);
  printf("%d %d %d\n", 1 + DBL_EPSILON > 1, 1 + DBL_EPSILON / 2 > 1, 1 + LDBL_EPSILON > 1);
  return 0;
}
// germ: refuses a fraction or exponent
