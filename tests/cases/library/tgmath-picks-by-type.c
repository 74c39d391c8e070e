/* The widest argument picks the function, and an integer counts as a double. */
#include <stdio.h>
#include <tgmath.h>

int main(void) {
  printf("%d %d %d ", (int)sizeof sqrt(2.0f), (int)sizeof sqrt(2), (int)sizeof fabs(2.0L));
  printf("%d %d %d\n",
         (int)sizeof pow(2.0f, 2), (int)sizeof ldexp(1.0f, 2), (int)sizeof fma(1, 1, 1.0L));
  printf("%a %La\n", sqrt(2.0f), fmax(1, 2.0L));
  return 0;
}
// germ: refuses _Generic
