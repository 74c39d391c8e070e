// flags: -fwrapv -munaligned-access
// not on gcc: the second option is sprout's
#include <limits.h>
#include <stdio.h>

static int add(int a, int b) { return a + b; }

int main(void) {
  int top = INT_MAX, bottom = INT_MIN;
  printf("%d %d %d %d\n", top + 1, bottom - 1, -bottom, top * 3);
  printf("%d %d\n", top + 1 < top, add(top, top) / 2);
  top++;
  printf("%d\n", top);
  return 0;
}
