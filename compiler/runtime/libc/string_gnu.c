/* The string functions that GNU adds. Some programs have their own. */
#undef _GNU_SOURCE
#define _GNU_SOURCE
#include <string.h>

void *memmem(const void *block, size_t size, const void *wanted, size_t length) {
  const char *at = block, *end = at + size;
  if (!length) return (void *)block;
  for (; (size_t)(end - at) >= length; at++) {
    at = memchr(at, *(const char *)wanted, end - at - length + 1);
    if (!at || !memcmp(at, wanted, length)) return (void *)at;
  }
  return NULL;
}

void *mempcpy(void *to, const void *from, size_t count) {
  return (char *)memcpy(to, from, count) + count;
}

void *memrchr(const void *block, int wanted, size_t count) {
  while (count--)
    if (((const char *)block)[count] == (char)wanted) return (char *)block + count;
  return NULL;
}

char *strchrnul(const char *text, int wanted) {
  while (*text && *text != (char)wanted) text++;
  return (char *)text;
}

char *strcasestr(const char *text, const char *wanted) {
  size_t length = strlen(wanted);
  for (; strncasecmp(text, wanted, length); text++)
    if (!*text) return NULL;
  return (char *)text;
}

void explicit_bzero(void *block, size_t count) {
  while (count) ((volatile char *)block)[--count] = 0;
}
