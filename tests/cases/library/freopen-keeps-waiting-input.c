// not on gcc: glibc drops it
#include <stdio.h>

int main(void) {
  char line[16];
  putchar(getchar());
  fputs(fgets(line, sizeof line, freopen(NULL, "r", stdin)), stdout);
  return 0;
}
// germ: refuses never defined: freopen
