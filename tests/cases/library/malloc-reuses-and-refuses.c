/* Freed memory comes back zeroed from calloc; impossible sizes fail and lose nothing. */
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
  volatile size_t huge = SIZE_MAX - 3;
  char *first, *text, *aligned[3];
  uintptr_t address, low_bits = 0;
  free(malloc(100));
  first = malloc(24);
  address = (uintptr_t)memset(first, 'x', 24);
  free(first);
  first = malloc(24);
  printf("reused %d, aligned %d\n", (uintptr_t)first == address, address % 8 == 0);
  free(first);
  text = calloc(6, 4);
  printf("zeroed %d\n", !text[0] && !text[23]);
  strcpy(text, "kept");
  printf("refused %d %d %d", !malloc(huge), !calloc(huge / 2 + 3, 2), !realloc(text, huge));
  printf(" %d\n", errno == ENOMEM);
  puts(realloc(text, 300));
  for (int i = 0; i < 3; i++) aligned[i] = strcpy(aligned_alloc(64, 64), "aligned");
  for (int i = 0; i < 3; i++) low_bits |= (uintptr_t)aligned[i] % 64;
  printf("%d\n", (int)low_bits);
  free(aligned[0]);
  puts(realloc(aligned[1], 200));
  free(aligned[2]);
  return 0;
}
// germ: refuses never defined: aligned_alloc
