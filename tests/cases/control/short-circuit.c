#include <stdio.h>

static int step(char name, int result) {
  putchar(name);
  return result;
}

int main(void) {
  int zero = 0, n = 0, *nothing = NULL;
  printf(" %d\n", step('a', 0) && step('b', 1));
  printf(" %d\n", step('a', -4) || step('b', 1));
  printf(" %d\n", step('a', 8) && step('b', 16));
  printf(" %d\n", (step('a', 1) && step('b', 0)) || !(step('c', 0) || step('d', 0)));
  printf(" %d\n", step('a', 0) ? step('b', 1) : step('c', 2) ? step('d', 3) : step('e', 4));
  printf("%d %d %d\n", nothing && *nothing, zero && 1 / zero, zero ? 1 % zero : 5);
  (void)(zero && n++);
  (void)(!zero || (n = 9));
  zero ? n-- : 0;
  while (n < 3 && step('0' + n, 1)) n++;
  printf(" %d\n", n);
  return 0;
}

