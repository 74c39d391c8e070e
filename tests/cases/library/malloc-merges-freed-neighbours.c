// not on sh, awk, germ: the short allocator of scripts and of the core never merges
/* Memory freed in small pieces serves larger ones, and growth by small steps stays in bounds. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOTAL = 1 << 20 };
static void *blocks[TOTAL / 64];
static uintptr_t lowest = UINTPTR_MAX, highest;

static void *noted(void *block) {
  if ((uintptr_t)block < lowest) lowest = (uintptr_t)block;
  if ((uintptr_t)block > highest) highest = (uintptr_t)block;
  return block;
}

int main(void) {
  for (int size = 64; size <= 32768; size *= 2) {
    for (int i = 0; i < TOTAL / size; i++) blocks[i] = noted(malloc(size));
    for (int i = 0; i < TOTAL / size; i++) free(blocks[i * 7 % (TOTAL / size)]);
  }
  blocks[0] = blocks[1] = NULL;
  for (int size = 1; size < TOTAL / 10; size++)
    for (int i = 0; i < 2; i++) blocks[i] = noted(realloc(blocks[i], size));
  printf("%d\n", highest - lowest < 2 * TOTAL);
  return 0;
}

