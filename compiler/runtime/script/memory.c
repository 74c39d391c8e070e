/* The block functions for scripts, which find bytes and misaligned words slow to reach. */
#include <string.h>

#define IS_ALIGNED(pointer) ((int)(pointer) % 4 == 0)
/* Rounding an aligned pointer down shows the compiler that its words need no test. */
#define WORDS(pointer) ((int *)((int)(pointer) & -4))

/* Copies upwards, on which memmove relies. */
static void copy_up(char *to, const char *from, int count) {
  char *end = to + count;
  if (count > 3 && IS_ALIGNED(to - from)) {
    int *word, *last = WORDS(end);
    const int *source;
    while (!IS_ALIGNED(to)) *to++ = *from++;
    for (word = WORDS(to), source = WORDS(from); word != last;) *word++ = *source++;
    to = (char *)word;
    from = (const char *)source;
  }
  while (to != end) *to++ = *from++;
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
  if (count > 3 && IS_ALIGNED(to - from)) {
    int *word, *first = WORDS(start + 3);
    const int *other;
    while (!IS_ALIGNED(to)) *--to = *--from;
    for (word = WORDS(to), other = WORDS(from); word != first;) *--word = *--other;
    to = (char *)word;
    from = (const char *)other;
  }
  while (to != start) *--to = *--from;
  return destination;
}

void *memset(void *destination, int byte, size_t count) {
  char *to = destination, *end = to + count;
  if (count > 3) {
    int *word, *last = WORDS(end), value = (byte & 255) * 0x01010101U;
    while (!IS_ALIGNED(to)) *to++ = byte;
    for (word = WORDS(to); word != last; word++) {
#ifdef __sprout_sh__
      if (*word == value) continue; /* a zero that is left alone takes no variable */
#endif
      *word = value;
    }
    to = (char *)word;
  }
  while (to != end) *to++ = byte;
  return destination;
}

int memcmp(const void *first, const void *second, size_t count) {
  const unsigned char *a = first, *b = second, *end = a + count;
  if (IS_ALIGNED(a) && IS_ALIGNED(b)) {
    const int *word = WORDS(a), *other = WORDS(b), *last = WORDS(end);
    for (; word != last && *word == *other; word++) other++;
    a = (const unsigned char *)word;
    b = (const unsigned char *)other;
  }
  for (; a != end; a++, b++) {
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
