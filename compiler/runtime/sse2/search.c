/* Comparing and searching strings. */
#include <ctype.h>
#include <string.h>
#include <strings.h>
#include "vector.h"

char *__portable_strstr(const char *, const char *);

/* How many bytes are equal and not zero, up to `limit`. */
static size_t common_length(const char *a, const char *b, size_t limit) {
  size_t length = 0;
  while (length < limit) {
    size_t left = LEFT_IN_PAGE(a + length), other = LEFT_IN_PAGE(b + length);
    if (other < left) left = other;
    for (; left >= VECTOR; left -= VECTOR) {
      unsigned mask = DIFFER(a + length, b + length) | FIND(a + length, 0);
      if (limit - length <= VECTOR) mask |= 1U << (limit - length);
      if (mask) return length + FIRST(mask);
      length += VECTOR;
    }
    for (; left && length < limit; left--, length++)
      if (a[length] != b[length] || !a[length]) return length;
  }
  return limit;
}

int strncmp(const char *a, const char *b, size_t count) {
  size_t length = common_length(a, b, count);
  return length < count ? (unsigned char)a[length] - (unsigned char)b[length] : 0;
}

int strcmp(const char *a, const char *b) {
  size_t length = *a == *b ? common_length(a, b, (size_t)-1) : 0;
  return (unsigned char)a[length] - (unsigned char)b[length];
}

static int compare_folded(const char *a, const char *b, size_t count) {
  size_t at;
  for (at = 0; at < count; at++) {
    int difference;
    if (a[at] == b[at] && (at += common_length(a + at, b + at, count - at)) >= count) break;
    difference = tolower((unsigned char)a[at]) - tolower((unsigned char)b[at]);
    if (difference || !a[at]) return difference;
  }
  return 0;
}

int strcasecmp(const char *a, const char *b) { return compare_folded(a, b, (size_t)-1); }

int strncasecmp(const char *a, const char *b, size_t count) { return compare_folded(a, b, count); }

char *strchr(const char *text, int wanted) {
  const char *at = ALIGNED(text);
  unsigned pattern = PATTERN(wanted), mask = (FIND(at, pattern) | FIND(at, 0)) & FROM(text);
  while (!mask) {
    at += VECTOR;
    mask = FIND(at, pattern) | FIND(at, 0);
  }
  at += FIRST(mask);
  return *at == (char)wanted ? (char *)at : NULL;
}

char *strrchr(const char *text, int wanted) {
  const char *end = text + strlen(text), *at = ALIGNED(end);
  unsigned pattern = PATTERN(wanted), mask = FIND(at, pattern) & ~(FROM(end) << 1);
  while (at > text && !mask) mask = FIND(at -= VECTOR, pattern);
  if (at < text) mask &= FROM(text);
  return mask ? (char *)at + LAST(mask) : NULL;
}

/* How many bytes are all in the set, or all outside it. Only a long run pays for a table. */
static size_t span(const char *text, const char *set, int is_inside) {
  char continues[256];
  size_t length;
  for (length = 0; length < 8; length++)
    if (!text[length] || (strchr(set, text[length]) != NULL) != is_inside) return length;
  continues[0] = 0;
  memset(continues + 1, !is_inside, sizeof continues - 1);
  while (*set) continues[(unsigned char)*set++] = is_inside;
  while (continues[(unsigned char)text[length]]) length++;
  return length;
}

size_t strspn(const char *text, const char *accepted) { return span(text, accepted, 1); }

size_t strcspn(const char *text, const char *rejected) {
  const char *at = ALIGNED(text);
  unsigned first = PATTERN(rejected[0]), second, third, mask;
  second = first ? PATTERN(rejected[1]) : 0;
  third = second ? PATTERN(rejected[2]) : 0;
  if (third && rejected[3]) return span(text, rejected, 0);
  for (mask = FROM(text);; mask = ALL_BYTES, at += VECTOR) {
    mask &= FIND(at, first) | FIND(at, second) | FIND(at, third) | FIND(at, 0);
    if (mask) return at - text + FIRST(mask);
  }
}

/* Compares only where the first two bytes match. If that costs more than the text passed is worth,
   the portable search takes over, so the time stays linear. */
char *strstr(const char *text, const char *needle) {
  const char *at = ALIGNED(text);
  unsigned first, second, inside = FROM(text), starts = 0, ends = 0, pairs;
  size_t compared = 0;
  if (!needle[0]) return (char *)text;
  if (!needle[1]) return strchr(text, needle[0]);
  first = PATTERN(needle[0]);
  second = PATTERN(needle[1]);
  for (; !ends; inside = ALL_BYTES, at += VECTOR) {
    /* One place up, so that the bit for the last byte of the vector before comes along. */
    starts = starts >> VECTOR | (FIND(at, first) & inside) << 1;
    ends = FIND(at, 0) & inside;
    if (ends) starts &= BELOW(FIRST(ends));
    for (pairs = starts & FIND(at, second); pairs; pairs &= pairs - 1) {
      const char *candidate = at + FIRST(pairs) - 1;
      size_t length = common_length(candidate, needle, (size_t)-1);
      if (!needle[length]) return (char *)candidate;
      compared += length;
      if (compared / 8 > (size_t)(candidate - text) + 64)
        return __portable_strstr(candidate, needle);
    }
  }
  return NULL;
}
