/* The string functions that POSIX and BSD add, and the parts of a path. */
#include <ctype.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static char *copy_of(const char *text, size_t length) {
  char *copy = malloc(length + 1);
  if (!copy) return NULL;
  copy[length] = 0;
  return memcpy(copy, text, length);
}

static size_t length_up_to(const char *text, size_t limit) {
  const char *end = memchr(text, 0, limit);
  return end ? (size_t)(end - text) : limit;
}

char *strdup(const char *text) { return copy_of(text, strlen(text)); }

char *strndup(const char *text, size_t limit) { return copy_of(text, length_up_to(text, limit)); }

size_t strnlen(const char *text, size_t limit) { return length_up_to(text, limit); }

char *stpcpy(char *to, const char *from) { return strcpy(to, from) + strlen(from); }

char *stpncpy(char *to, const char *from, size_t room) {
  return strncpy(to, from, room) + length_up_to(from, room);
}

char *strsep(char **rest, const char *separators) {
  char *field = *rest;
  if (!field) return NULL;
  *rest = strpbrk(field, separators);
  if (*rest) *(*rest)++ = 0;
  return field;
}

void *memccpy(void *to, const void *from, int last, size_t count) {
  const char *found = memchr(from, last, count);
  if (found) count = found + 1 - (const char *)from;
  memcpy(to, from, count);
  return found ? (char *)to + count : NULL;
}

static int compare_folded(const char *a, const char *b, size_t count) {
  for (; count; count--, a++, b++) {
    int difference = tolower((unsigned char)*a) - tolower((unsigned char)*b);
    if (difference || !*a) return difference;
  }
  return 0;
}

int strcasecmp(const char *a, const char *b) { return compare_folded(a, b, (size_t)-1); }

int strncasecmp(const char *a, const char *b, size_t count) { return compare_folded(a, b, count); }

int bcmp(const void *a, const void *b, size_t count) { return memcmp(a, b, count); }

void bcopy(const void *from, void *to, size_t count) { memmove(to, from, count); }

void bzero(void *block, size_t count) { memset(block, 0, count); }

char *index(const char *text, int wanted) { return strchr(text, wanted); }

char *rindex(const char *text, int wanted) { return strrchr(text, wanted); }

int ffs(int bits) {
  int position = 1;
  if (!bits) return 0;
  for (; !(bits & 1); bits >>= 1) position++;
  return position;
}

/* Ends the path at `end`, less the slashes before that; a lone slash stays. */
static void cut_slashes(char *path, char *end) {
  while (end > path + 1 && end[-1] == '/') end--;
  if (*end) *end = 0;
}

char *basename(char *path) {
  char *slash;
  if (!path || !*path) return ".";
  cut_slashes(path, path + strlen(path));
  slash = strrchr(path, '/');
  return slash && slash[1] ? slash + 1 : path;
}

char *dirname(char *path) {
  char *slash;
  if (!path) return ".";
  cut_slashes(path, path + strlen(path));
  slash = strrchr(path, '/');
  if (!slash) return ".";
  cut_slashes(path, slash + 1);
  return path;
}
