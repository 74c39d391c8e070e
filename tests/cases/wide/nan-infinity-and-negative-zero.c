#include <math.h>
#include <stdio.h>

int main(void) {
  volatile double zero = 0, one = 1;
  double nan = zero / zero, infinity = one / zero, minus_zero = -zero;
  printf("%d %d %d %d %d %d\n", nan == nan, nan != nan, nan < one, nan >= one, nan > one, nan <= one);
  printf("%d %d %d %d\n", !(nan < one), !nan, nan ? 1 : 0, (_Bool)nan);
  printf("%d %d %d %d\n", minus_zero == 0, !minus_zero, minus_zero && 1, signbit(minus_zero) != 0);
  printf("%g %g %g %g\n", infinity, one / minus_zero, minus_zero, minus_zero + 0.0);
  printf("%d %d %d\n", isnan(infinity - infinity) != 0, isinf(INFINITY) != 0, isnan(NAN) != 0);
  return 0;
}
// germ: refuses _Bool
