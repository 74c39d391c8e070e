/* Ties go to even on the exact binary value, and a carry may change the style of %g. */
#include <math.h>
#include <stdio.h>

int main(void) {
  printf("%.0f %.0f %.0f %.1f %.2f %.20f\n", 0.5, 1.5, 2.5, 0.25, 2.675, 0.1);
  printf("%f %.3f %#.0f %010.2f %-8.1f| %+.1f\n", 1e22, 999.9996, 3.0, -1.5, 2.0, -0.0);
  printf("%e %.0e %E %.2e\n", 0.0, 95.0, 1e-10, 9.996);
  printf("%g %g %g %g %g %#g %.17g\n", 100000.0, 999999.5, 0.0001, 0.00001, 0.0, 1.0, 0.3);
  printf("%a %.1a %A %a %La\n", 1.0, 1.97, 0.1, 5e-324, 1.0L);
  printf("%f %5F %e %05g %.21Lg\n", INFINITY, -INFINITY, NAN, INFINITY, 0.1L);
  return 0;
}
// germ: refuses a fraction or exponent
