#include <stdio.h>

int main(void) {
  int first, second;
  printf("%3$s %1$lld %2$.1f %4$Lg %5$c %3$s %%\n", 1LL << 40, 2.5, "three", 4.25L, '5');
  printf("[%2$*1$d] [%2$-*1$.*3$d]\n", 6, 42, 4);
  printf("%2$d %1$d\n", 1, 2);
  sscanf("12 345", "%2$d %1$2d", &first, &second);
  printf("%d %d\n", first, second);
  return 0;
}
// germ: refuses a fraction or exponent
