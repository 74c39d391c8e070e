/* A signed sum wraps in a loop. */
#include <stdio.h>
int main(void) {
  int a[2] = {2000000000, 2000000000}, i, s = 0;
  for (i = 0; i < 2; i++) s += a[i];
  printf("%d %u %d\n", s, s, s < 0);
  return 0;
}
