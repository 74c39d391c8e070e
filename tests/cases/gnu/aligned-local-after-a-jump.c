#include <stdio.h>

int main(void) {
  goto inside;
  _Alignas(32) int value;
inside:
  value = 7;
  printf("%d %d\n", value, (int)((unsigned long)&value % 32));
  return 0;
}
// germ: refuses _Alignas
