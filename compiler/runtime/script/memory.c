/* The block functions for scripts, which have no unaligned words and find bytes slow to reach. */
#include <string.h>

#define IS_ALIGNED(pointer) ((int)(pointer) % 4 == 0)
#define WORD(pointer) (*(int *)(pointer))

/* Copies upwards, on which memmove relies. */
static void copy_up(char *to, const char *from, int count) {
  char *end = to + count;
  if (IS_ALIGNED(to - from)) {
    for (; !IS_ALIGNED(to) && to < end; to++, from++) *to = *from;
    for (; to + 3 < end; to += 4, from += 4) WORD(to) = WORD(from);
  }
  for (; to < end; to++, from++) *to = *from;
}

void *memcpy(void *destination, const void *source, size_t count) {
  copy_up(destination, source, count);
  return destination;
}

void *memmove(void *destination, const void *source, size_t count) {
  char *start = destination, *to = start + count;
  const char *from = (const char *)source + count;
  if (to <= from || start >= from) {
    copy_up(destination, source, count);
    return destination;
  }
  if (IS_ALIGNED(to - from)) {
    while (!IS_ALIGNED(to) && to > start) *--to = *--from;
    while (to - 3 > start) WORD(to -= 4) = WORD(from -= 4);
  }
  while (to > start) *--to = *--from;
  return destination;
}

void *memset(void *destination, int byte, size_t count) {
  char *to = destination, *end = to + count;
  int word = (byte & 255) * 0x01010101U;
  for (; !IS_ALIGNED(to) && to < end; to++) *to = byte;
  for (; to + 3 < end; to += 4) {
#ifdef __sprout_sh__
    if (WORD(to) == word) continue; /* a zero that is left alone takes no variable */
#endif
    WORD(to) = word;
  }
  for (; to < end; to++) *to = byte;
  return destination;
}

int memcmp(const void *first, const void *second, size_t count) {
  const unsigned char *a = first, *b = second, *end = a + count;
  if (IS_ALIGNED(a) && IS_ALIGNED(b))
    for (; a + 3 < end && WORD(a) == WORD(b); a += 4) b += 4;
  for (; a < end; a++, b++) {
    int difference = *a - *b;
    if (difference) return difference;
  }
  return 0;
}

void *memchr(const void *block, int byte, size_t count) {
  const unsigned char *at = block;
  byte &= 255;
  for (; count; count--, at++)
    if (*at == byte) return (void *)at;
  return NULL;
}

size_t strlen(const char *text) {
  const unsigned char *at = (const unsigned char *)text;
  while (*at) at++;
  return (const char *)at - text;
}
