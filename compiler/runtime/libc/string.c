/* The string functions of ISO C, apart from those in memory.c. */
#include <string.h>

char *strcpy(char *destination, const char *source) {
  char *to = destination;
  while ((*to++ = *source++) != 0) continue;
  return destination;
}

char *strcat(char *destination, const char *source) {
  strcpy(destination + strlen(destination), source);
  return destination;
}

int strcmp(const char *a, const char *b) {
  int left, right;
  do {
    left = (unsigned char)*a++;
    right = (unsigned char)*b++;
  } while (left && left == right);
  return left - right;
}

int strncmp(const char *a, const char *b, size_t count) {
  for (; count; count--, a++, b++)
    if (*a != *b || !*a) return (unsigned char)*a - (unsigned char)*b;
  return 0;
}

char *strchr(const char *text, int wanted) {
  for (wanted = (char)wanted; *text != wanted; text++)
    if (!*text) return NULL;
  return (char *)text;
}

char *strrchr(const char *text, int wanted) {
  const char *last = NULL;
  do {
    if (*text == (char)wanted) last = text;
  } while (*text++);
  return (char *)last;
}

size_t strspn(const char *text, const char *accepted) {
  const char *at = text;
  while (*at && strchr(accepted, *at)) at++;
  return at - text;
}

size_t strcspn(const char *text, const char *rejected) {
  const char *at = text;
  while (!strchr(rejected, *at)) at++;
  return at - text;
}

/* The search compares bytes only where a rolling hash of the window matches the needle's, so it
   takes linear time even on repetitive text. */
char *strstr(const char *text, const char *needle) {
  unsigned wanted = 0, hash = 0, leaving_weight = 1;
  size_t length;
  text = *needle ? strchr(text, *needle) : text;
  if (!text) return NULL;
  for (length = 0; needle[length]; length++) {
    if (!text[length]) return NULL;
    wanted = wanted * 16777619 + needle[length];
    hash = hash * 16777619 + text[length];
    leaving_weight *= 16777619;
  }
  for (; hash != wanted || strncmp(text, needle, length); text++) {
    if (!text[length]) return NULL;
    hash = hash * 16777619 + text[length] - leaving_weight * *text;
  }
  return (char *)text;
}
