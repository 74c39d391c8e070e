/* The functions on wide strings that POSIX adds. */
#include <stdlib.h>
#include <wctype.h>

size_t wcsnlen(const wchar_t *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

wchar_t *wcsdup(const wchar_t *text) {
  wchar_t *copy = malloc((wcslen(text) + 1) * sizeof *copy);
  return copy ? wcscpy(copy, text) : NULL;
}

int wcsncasecmp(const wchar_t *a, const wchar_t *b, size_t count) {
  for (; count && *a && towlower(*a) == towlower(*b); count--) a++, b++;
  return count ? (int)(towlower(*a) - towlower(*b)) : 0;
}

int wcscasecmp(const wchar_t *a, const wchar_t *b) { return wcsncasecmp(a, b, (size_t)-1); }

int wcwidth(wchar_t c) { return !c ? 0 : iswprint(c) ? 1 : -1; }

int wcswidth(const wchar_t *text, size_t limit) {
  size_t width;
  for (width = 0; width < limit && text[width]; width++)
    if (!iswprint(text[width])) return -1;
  return width;
}
