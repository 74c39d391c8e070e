#include <stdio.h>

int scaled(char factor, float value);

int scaled(factor, value) char factor; float value; { return factor * value; }

int main(void) {
  printf("%d\n", scaled(3, 2.5f));
  return 0;
}
// germ: refuses a K&R parameter list
