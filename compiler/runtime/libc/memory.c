/* The functions that gain from working a word at a time. x86 allows unaligned words. */
#include <string.h>

/* From this size on, the processor's own string instructions are quickest. */
#define MEMORY_BULK 256
enum { WORD_SIZE = sizeof(size_t), RUN_SIZE = 4 * WORD_SIZE };
/* A word with 1 in each byte. */
#define MEMORY_ONES ((size_t)-1 / 255)
/* Non-zero if any byte of the word is zero. */
#define MEMORY_ZERO_BYTE(word) (((word) - MEMORY_ONES) & ~(word) & MEMORY_ONES << 7)
#define MEMORY_WORD(pointer, index) (((size_t *)(pointer))[index])

/* memmove relies on this copying from low addresses to high. */
static void *memory_copy_up(void *destination, const void *source, size_t count) {
  char *to = destination;
  const char *from = source;
#ifdef __sprout_native__
  /* The instruction crawls when the two are close. */
  if (count >= MEMORY_BULK && (size_t)(from - to) >= 64) {
    __builtin_copy_bytes((size_t)to, (size_t)from, count);
    return destination;
  }
#endif
  for (; count >= RUN_SIZE; count -= RUN_SIZE, to += RUN_SIZE, from += RUN_SIZE) {
    MEMORY_WORD(to, 0) = MEMORY_WORD(from, 0);
    MEMORY_WORD(to, 1) = MEMORY_WORD(from, 1);
    MEMORY_WORD(to, 2) = MEMORY_WORD(from, 2);
    MEMORY_WORD(to, 3) = MEMORY_WORD(from, 3);
  }
  for (; count >= WORD_SIZE; count -= WORD_SIZE, to += WORD_SIZE, from += WORD_SIZE)
    MEMORY_WORD(to, 0) = MEMORY_WORD(from, 0);
  for (; count; count--) *to++ = *from++;
  return destination;
}

void *memcpy(void *destination, const void *source, size_t count) {
  return memory_copy_up(destination, source, count);
}

void *memmove(void *destination, const void *source, size_t count) {
  char *to = (char *)destination + count;
  const char *from = (const char *)source + count;
  size_t distance = to - from;
  if (distance >= count) return memory_copy_up(destination, source, count);
  /* Pieces as long as the distance do not overlap. */
  for (; distance >= MEMORY_BULK && count >= distance; count -= distance) {
    to -= distance;
    from -= distance;
    memory_copy_up(to, from, distance);
  }
  for (; count >= RUN_SIZE; count -= RUN_SIZE, to -= RUN_SIZE, from -= RUN_SIZE) {
    MEMORY_WORD(to, -1) = MEMORY_WORD(from, -1);
    MEMORY_WORD(to, -2) = MEMORY_WORD(from, -2);
    MEMORY_WORD(to, -3) = MEMORY_WORD(from, -3);
    MEMORY_WORD(to, -4) = MEMORY_WORD(from, -4);
  }
  for (; count; count--) *--to = *--from;
  return destination;
}

void *memset(void *destination, int byte, size_t count) {
  char *to = destination;
  size_t word = (byte & 255) * MEMORY_ONES;
#ifdef __sprout_native__
  if (count >= MEMORY_BULK) {
    __builtin_fill_bytes((size_t)to, byte, count);
    return destination;
  }
#endif
  for (; count >= RUN_SIZE; count -= RUN_SIZE, to += RUN_SIZE) {
    MEMORY_WORD(to, 0) = word;
    MEMORY_WORD(to, 1) = word;
    MEMORY_WORD(to, 2) = word;
    MEMORY_WORD(to, 3) = word;
  }
  for (; count >= WORD_SIZE; count -= WORD_SIZE, to += WORD_SIZE) MEMORY_WORD(to, 0) = word;
  for (; count; count--) *to++ = byte;
  return destination;
}

int memcmp(const void *first, const void *second, size_t count) {
  const unsigned char *a = first, *b = second;
  for (; count >= WORD_SIZE && MEMORY_WORD(a, 0) == MEMORY_WORD(b, 0); count -= WORD_SIZE) {
    a += WORD_SIZE;
    b += WORD_SIZE;
  }
  for (; count; count--, a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}

/* The searches read only aligned words, which cannot reach into an unmapped page. */
void *memchr(const void *block, int byte, size_t count) {
  const unsigned char *at = block;
  size_t pattern;
  byte &= 255;
  pattern = byte * MEMORY_ONES;
  for (; count && (size_t)at & (WORD_SIZE - 1); count--, at++)
    if (*at == byte) return (void *)at;
  for (; count >= WORD_SIZE; count -= WORD_SIZE, at += WORD_SIZE) {
    size_t difference = MEMORY_WORD(at, 0) ^ pattern;
    if (MEMORY_ZERO_BYTE(difference)) break;
  }
  for (; count; count--, at++)
    if (*at == byte) return (void *)at;
  return NULL;
}

size_t strlen(const char *text) {
  const char *at = text;
  for (; (size_t)at & (WORD_SIZE - 1); at++)
    if (!*at) return at - text;
  for (;; at += WORD_SIZE) {
    size_t word = MEMORY_WORD(at, 0);
    if (MEMORY_ZERO_BYTE(word)) break;
  }
  while (*at) at++;
  return at - text;
}
