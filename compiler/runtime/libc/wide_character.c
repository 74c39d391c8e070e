/* Wide characters in the C locale: their classes, and their bytes, which exist only for ASCII. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>
#include "internal.h"

#define FOR_EACH_CLASS(apply) \
  apply(alnum) apply(alpha) apply(blank) apply(cntrl) apply(digit) apply(graph) \
  apply(lower) apply(print) apply(punct) apply(space) apply(upper) apply(xdigit)

/* The narrow functions take any int. */
#define DEFINE(class) int isw##class(wint_t c) { return is##class(c); }
FOR_EACH_CLASS(DEFINE)

wint_t towlower(wint_t c) { return tolower(c); }

wint_t towupper(wint_t c) { return toupper(c); }

#define RETURN_IF_NAMED(class) if (!strcmp(name, #class)) return is##class;
wctype_t wctype(const char *name) {
  FOR_EACH_CLASS(RETURN_IF_NAMED)
  return NULL;
}

int iswctype(wint_t c, wctype_t class) { return class && class(c); }

wctrans_t wctrans(const char *name) {
  return !strcmp(name, "tolower") ? tolower : !strcmp(name, "toupper") ? toupper : NULL;
}

wint_t towctrans(wint_t c, wctrans_t mapping) { return mapping ? (wint_t)mapping(c) : c; }

wint_t btowc(int byte) { return byte >= 0 && byte <= 127 ? (wint_t)byte : WEOF; }

int wctob(wint_t c) { return c <= 127 ? (int)c : EOF; }

int mbsinit(const mbstate_t *state) {
  (void)state;
  return 1;
}

size_t mbrtowc(wchar_t *c, const char *text, size_t length, mbstate_t *state) {
  (void)state;
  if (!text) return 0;
  if (!length) return (size_t)-2;
  if (btowc(*text) == WEOF) return __fail(EILSEQ);
  if (c) *c = *text;
  return *text != 0;
}

size_t wcrtomb(char *text, wchar_t c, mbstate_t *state) {
  (void)state;
  if (text && wctob(c) == EOF) return __fail(EILSEQ);
  if (text) *text = c;
  return 1;
}

size_t mbrlen(const char *text, size_t length, mbstate_t *state) {
  return mbrtowc(NULL, text, length, state);
}

int mbtowc(wchar_t *c, const char *text, size_t length) {
  return text && !length ? -1 : (int)mbrtowc(c, text, length, NULL);
}

int mblen(const char *text, size_t length) { return mbtowc(NULL, text, length); }

int wctomb(char *text, wchar_t c) { return text ? (int)wcrtomb(text, c, NULL) : 0; }

#define DEFINE_CONVERSION(restartable, simple, to_type, from_type) \
  size_t restartable(to_type *to, const from_type **from, size_t room, mbstate_t *state) { \
    const from_type *text = *from; \
    size_t length; \
    (void)state; \
    for (length = 0; !to || length < room; length++) { \
      if (wctob(text[length]) == EOF) return __fail(EILSEQ); \
      if (to) to[length] = text[length]; \
      if (to) *from = text[length] ? text + length + 1 : NULL; \
      if (!text[length]) break; \
    } \
    return length; \
  } \
  size_t simple(to_type *to, const from_type *from, size_t room) { \
    return restartable(to, &from, room, NULL); \
  }
DEFINE_CONVERSION(mbsrtowcs, mbstowcs, wchar_t, char)
DEFINE_CONVERSION(wcsrtombs, wcstombs, char, wchar_t)
