#include <stdio.h>

struct triple { int a, b, c; };

static struct triple __attribute__((noinline)) filled(int n) { return (struct triple){n, n, n}; }

int main(void) {
  struct triple target;
  *({ filled(1); &target; }) = filled(2);
  printf("%d %d %d\n", target.a, target.b, target.c);
  return 0;
}
// germ: refuses a compound literal
