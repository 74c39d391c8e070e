/* A byte in reused memory keeps nothing of the word that was there. */
#include <stdio.h>
#include <stdlib.h>
int main(void) {
  int *words = malloc(8);
  unsigned char *bytes;
  words[1] = 0x12345678;
  free(words);
  bytes = malloc(8);
  bytes[4] |= 0x0f;
  bytes[4] |= 0xf0;
  printf("%d\n", bytes[4]);
  return 0;
}
