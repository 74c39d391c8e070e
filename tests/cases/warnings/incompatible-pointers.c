#include <stdio.h>

static int first_byte(unsigned char *bytes) { return *bytes; }

int main(void) {
  int number = 0x141;
  short *half = &number; // warning: incompatible pointer types: expected `short *`, found `int *`
  int byte = first_byte(&number); // warning: incompatible pointer types
  int same = half == &number; // warning: incompatible pointer types
  long address = half; // warning: a pointer becomes an integer without a cast
  half = address; // warning: an integer becomes a pointer without a cast
  printf("%d %d %d\n", *half, byte, same);
  return 0;
}
