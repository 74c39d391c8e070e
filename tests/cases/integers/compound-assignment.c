#include <stdio.h>

int main(void) {
  unsigned char byte = 250;
  signed char tiny = -100;
  short half = 30000;
  unsigned word = 5;
  int whole = -20;
  printf("%d ", byte += 10);
  printf("%d ", byte -= 5);
  printf("%d ", byte >>= 1);
  printf("%d\n", byte /= -1);
  printf("%d ", tiny *= 3);
  printf("%d ", tiny %= 7u);
  printf("%d\n", half += half);
  printf("%u ", word -= 6);
  printf("%d ", whole /= 3u);
  printf("%d ", whole *= 0.5);
  printf("%d\n", whole %= 0x100000001LL);
  byte = 255;
  tiny = 127;
  printf("%d %d ", byte++, tiny++);
  printf("%d %d ", byte, tiny);
  printf("%d %d\n", --byte, --tiny);
  return 0;
}
// germ: refuses a fraction or exponent
