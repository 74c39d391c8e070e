/* A misaligned pointer is followed after a trip through void *. */
#include <stdio.h>
static unsigned read32(const void *p) { return *(const unsigned *)p; }
int main(void) {
  unsigned char b[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  printf("%x\n", read32(b + 1));
  return 0;
}
