/* The string functions of ISO C that the core does without. */
#include <string.h>

char *strncpy(char *destination, const char *source, size_t count) {
  char *to = destination;
  for (; count; count--)
    if ((*to++ = *source) != 0) source++;
  return destination;
}

char *strncat(char *destination, const char *source, size_t count) {
  char *to = destination + strlen(destination);
  for (; count && *source; count--) *to++ = *source++;
  *to = 0;
  return destination;
}

int strcoll(const char *a, const char *b) { return strcmp(a, b); }

size_t strxfrm(char *destination, const char *source, size_t room) {
  size_t length = strlen(source);
  if (length < room) strcpy(destination, source);
  return length;
}

char *strpbrk(const char *text, const char *wanted) {
  text += strcspn(text, wanted);
  return *text ? (char *)text : NULL;
}

static char *string_token(char *text, const char *separators, char **rest) {
  char *end;
  if (!text) text = *rest;
  if (!text) return NULL;
  text += strspn(text, separators);
  end = text + strcspn(text, separators);
  if (*end) *end++ = 0;
  *rest = end;
  return *text ? text : NULL;
}

char *strtok(char *text, const char *separators) {
  static char *rest;
  return string_token(text, separators, &rest);
}

char *strtok_r(char *text, const char *separators, char **rest) {
  return string_token(text, separators, rest);
}
