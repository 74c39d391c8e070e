/* Finding the end of a string, and copying it. */
#include <string.h>
#include "vector.h"

char *__portable_strncpy(char *, const char *, size_t);

size_t strlen(const char *text) {
  const char *at = ALIGNED(text);
  unsigned mask = FIND(at, 0) & FROM(text);
  while (!mask) mask = FIND(at += VECTOR, 0);
  return at - text + FIRST(mask);
}

char *strcpy(char *to, const char *from) { return memmove(to, from, strlen(from) + 1); }

char *strcat(char *to, const char *from) {
  strcpy(to + strlen(to), from);
  return to;
}

char *strncpy(char *to, const char *from, size_t room) {
  const char *end;
  if (room <= VECTOR) return __portable_strncpy(to, from, room);
  end = memchr(from, 0, room);
  if (!end) return memmove(to, from, room);
  memmove(to, from, end - from);
  memset(to + (end - from), 0, room - (end - from));
  return to;
}
