// `read`, `write` and `index` are not ISO C's, so a program may use them for something else.
#include <stdio.h>

int write = 4;
int read(int n) { return n + write; }
static int index(int n) { return n * 2; }

int main(void) {
  printf("%d %d\n", index(read(1)), getchar());
  return 0;
}
// germ: refuses both a function and a variable: write
