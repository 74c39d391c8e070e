/* A shift takes its count modulo 32, on which a rotation by zero relies. */
#include <stdio.h>
unsigned counts[] = {0, 4, 31};
int main(void) {
  unsigned x = 0x80000011;
  int i;
  for (i = 0; i < 3; i++) printf("%x\n", x << counts[i] | x >> (32 - counts[i]));
  return 0;
}
