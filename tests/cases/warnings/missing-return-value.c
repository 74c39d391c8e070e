#include <stdio.h>

static int sign(int n) {
  if (n > 0) return 1;
  if (n < 0) return -1;
} // warning: `sign` can reach its end without returning a value

static int bare(void) {
  return; // warning: `return` needs a value of type `int`
}

int main(void) {
  bare();
  sign(0);
  printf("%d\n", sign(-4));
  return 0;
}
