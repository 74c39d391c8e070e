#include <stdio.h>

int main(int argc, char **argv) {
  char bytes[12] = {0};
  char *odd = bytes + argc;
  (void)argv;
  *(unsigned *)odd = 0x81828384;
  *(short *)(odd + 2) -= 1;
  printf("%x %d %d %d\n", *(unsigned *)odd, *(short *)(odd + 2), bytes[0], bytes[5]);
  return 0;
}
