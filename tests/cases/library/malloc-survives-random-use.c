// not on sh, awk: too much work for a script
/* Blocks of all sizes keep their bytes through a long random mix of calls. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 500 };
static unsigned char *blocks[SLOTS];
static size_t sizes[SLOTS];

static int holds(const unsigned char *block, size_t size, int byte) {
  return !size || (block[0] == byte && !memcmp(block, block + 1, size - 1));
}

static void nothing(void) {}

int main(void) {
  int wrong = 0;
  for (int turn = 0; turn < 60000; turn++) {
    int slot = rand() % SLOTS, action = rand() % 4;
    size_t size = 1 + rand() % (rand() % 300 == 0 ? 400000 : rand() % 8 == 0 ? 3000 : 100);
    wrong += !holds(blocks[slot], sizes[slot], slot & 255);
    if (action == 0) {
      blocks[slot] = realloc(blocks[slot], size);
      wrong += !holds(blocks[slot], size < sizes[slot] ? size : sizes[slot], slot & 255);
    } else {
      free(blocks[slot]);
      blocks[slot] =
          action == 1 ? malloc(size) : action == 2 ? calloc(1, size) : aligned_alloc(32, size);
      if (action == 2) wrong += !holds(blocks[slot], size, 0);
    }
    memset(blocks[slot], slot, sizes[slot] = size);
    if (turn % 500 == 0) atexit(nothing); /* which leaves a gap in the heap */
  }
  printf("%d wrong\n", wrong);
  return 0;
}
// germ: refuses never defined: aligned_alloc
