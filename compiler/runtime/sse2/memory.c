/* Copying, comparing and searching blocks. */
#include <string.h>
#include "vector.h"

int __portable_memcmp(const void *, const void *, size_t);

/* From this size on, the processor's string instruction is quickest. */
enum { BULK = 1024 };

#define OVERLAP(a, b, count) ((size_t)((a) - (b)) < (count) || (size_t)((b) - (a)) < (count))
#define AT(type, pointer, offset) (*(type *)((pointer) + (offset)))

/* Up to sixteen bytes, as pieces that may overlap. All are read before any is written. */
static void *copy_few(char *to, const char *from, size_t count) {
  if (count >= 4) {
    size_t inner = count >> 3 << 2, last = count - 4;
    unsigned a, b, c, d;
    inner -= count >> 4 << 2;
    a = AT(unsigned, from, 0), b = AT(unsigned, from, inner);
    c = AT(unsigned, from, last - inner), d = AT(unsigned, from, last);
    AT(unsigned, to, 0) = a, AT(unsigned, to, inner) = b;
    AT(unsigned, to, last - inner) = c, AT(unsigned, to, last) = d;
  } else if (count) {
    char a = from[0], b = from[count >> 1], c = from[count - 1];
    to[0] = a, to[count >> 1] = b, to[count - 1] = c;
  }
  return to;
}

/* Kept apart, so that the common cases need no frame. */
__attribute__((noinline))
static void *copy_long_or_overlapping(char *to, const char *from, size_t count) {
  size_t done = 0;
  if (!OVERLAP(to, from, count)) {
    __builtin_copy_bytes((size_t)to, (size_t)from, count);
    return to;
  }
  if (to < from) {
    for (; count > VECTOR; count -= VECTOR, done += VECTOR) COPY_VECTOR(to + done, from + done);
  } else {
    for (; count > VECTOR; count -= VECTOR) COPY_VECTOR(to + count - VECTOR, from + count - VECTOR);
  }
  copy_few(to + done, from + done, count);
  return to;
}

static void *copy(char *to, const char *from, size_t count) {
  size_t done;
  if (count <= VECTOR) return copy_few(to, from, count);
  if (count >= BULK || OVERLAP(to, from, count))
    return copy_long_or_overlapping(to, from, count);
  count -= VECTOR;
  for (done = 0; done < count; done += VECTOR) COPY_VECTOR(to + done, from + done);
  COPY_VECTOR(to + count, from + count);
  return to;
}

void *memmove(void *to, const void *from, size_t count) { return copy(to, from, count); }

void *memcpy(void *to, const void *from, size_t count) { return copy(to, from, count); }

int memcmp(const void *first, const void *second, size_t count) {
  const unsigned char *a = first, *b = second;
  size_t done = 0;
  unsigned mask;
  if (count >= VECTOR) {
    for (count -= VECTOR; done < count && !DIFFER(a + done, b + done);) done += VECTOR;
    if (done > count) done = count;
    mask = DIFFER(a + done, b + done);
  } else if (count && LEFT_IN_PAGE(a) >= VECTOR && LEFT_IN_PAGE(b) >= VECTOR) {
    mask = DIFFER(a, b) & BELOW(count);
  } else {
    return __portable_memcmp(a, b, count);
  }
  if (!mask) return 0;
  done += FIRST(mask);
  return a[done] - b[done];
}

void *memchr(const void *block, int byte, size_t count) {
  const char *start = block, *at = ALIGNED(start);
  unsigned pattern = PATTERN(byte), mask;
  if (!count) return NULL;
  /* From here on it counts from `at`. A huge count stands for no limit, and must not wrap. */
  if (count <= (size_t)-VECTOR) count += start - at;
  for (mask = FIND(at, pattern) & FROM(start); count > VECTOR && !mask; count -= VECTOR)
    mask = FIND(at += VECTOR, pattern);
  if (count < VECTOR) mask &= BELOW(count);
  return mask ? (char *)at + FIRST(mask) : NULL;
}
