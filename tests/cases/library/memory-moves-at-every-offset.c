/* The word-at-a-time functions, for every alignment and for overlaps in both directions. */
#include <stdio.h>
#include <string.h>

#ifdef __sprout_script__
static const int lengths[] = {0, 3, 9};
#else
static const int lengths[] = {0, 1, 3, 4, 9, 16, 21, 255, 256, 700};
#endif
static char block[800];

static int pattern(int index) { return index % 101 + 1; }

static int moves_right(int to, int from, int length) {
  int i, end = (to > from ? to : from) + length + 2, right = 1;
  for (i = 0; i < end; i++) block[i] = pattern(i);
  memmove(block + to, block + from, length);
  for (i = 0; i < end; i++)
    right &= block[i] == pattern(i >= to && i < to + length ? i - to + from : i);
  memset(block + to, 0x100 + 'x', length);
  block[to + length] = 0;
  return right && (int)strlen(block + to) == length && (int)strspn(block + to, "x") == length &&
         memchr(block + to, 0, length + 1) == block + to + length && !memchr(block + to, 0, length);
}

int main(void) {
  int wrong = 0;
  for (size_t n = 0; n < sizeof lengths / sizeof *lengths; n++) {
    for (int to = 0; to < 4; to++) {
      for (int from = 0; from < 5; from++) wrong += !moves_right(to, from, lengths[n]);
      if (lengths[n] > 100)
        wrong += !moves_right(to, 70, lengths[n]) + !moves_right(70, to, lengths[n]);
    }
  }
  printf("%d wrong\n", wrong);
  return 0;
}

