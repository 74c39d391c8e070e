/* Wide strings, and the numbers in them. */
#include <inttypes.h>
#include <string.h>
#include <wchar.h>
#include "scan.h"

wchar_t *wmemcpy(wchar_t *to, const wchar_t *from, size_t count) {
  return memcpy(to, from, count * sizeof *to);
}

wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t count) {
  return memmove(to, from, count * sizeof *to);
}

wchar_t *wmemset(wchar_t *to, wchar_t value, size_t count) {
  while (count) to[--count] = value;
  return to;
}

wchar_t *wmemchr(const wchar_t *text, wchar_t wanted, size_t count) {
  for (; count; count--, text++)
    if (*text == wanted) return (wchar_t *)text;
  return NULL;
}

static int compare_wide(const wchar_t *a, const wchar_t *b, size_t count, int stops_at_null) {
  for (; count; count--, a++, b++) {
    if (*a != *b) return *a < *b ? -1 : 1;
    if (stops_at_null && !*a) break;
  }
  return 0;
}

int wmemcmp(const wchar_t *a, const wchar_t *b, size_t count) {
  return compare_wide(a, b, count, 0);
}

int wcsncmp(const wchar_t *a, const wchar_t *b, size_t count) {
  return compare_wide(a, b, count, 1);
}

int wcscmp(const wchar_t *a, const wchar_t *b) { return compare_wide(a, b, SIZE_MAX, 1); }

int wcscoll(const wchar_t *a, const wchar_t *b) { return wcscmp(a, b); }

static size_t wide_length(const wchar_t *text, size_t limit) {
  const wchar_t *end = wmemchr(text, 0, limit);
  return end ? (size_t)(end - text) : limit;
}

size_t wcslen(const wchar_t *text) { return wide_length(text, SIZE_MAX); }

wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { return wmemcpy(to, from, wcslen(from) + 1); }

wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t count) {
  return wmemcpy(wmemset(to, 0, count), from, wide_length(from, count));
}

wchar_t *wcsncat(wchar_t *to, const wchar_t *from, size_t count) {
  count = wide_length(from, count);
  wmemcpy(to + wcslen(to), from, count)[count] = 0;
  return to;
}

wchar_t *wcscat(wchar_t *to, const wchar_t *from) { return wcsncat(to, from, SIZE_MAX); }

wchar_t *wcschr(const wchar_t *text, wchar_t wanted) {
  while (*text && *text != wanted) text++;
  return *text == wanted ? (wchar_t *)text : NULL;
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t wanted) {
  const wchar_t *at = text + wcslen(text);
  while (at > text && *at != wanted) at--;
  return *at == wanted ? (wchar_t *)at : NULL;
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *needle) {
  size_t length = wcslen(needle);
  for (; wcsncmp(text, needle, length); text++)
    if (!*text) return NULL;
  return (wchar_t *)text;
}

/* How many leading characters are in the set, or with `inside` 0, are not. */
static size_t wide_span(const wchar_t *text, const wchar_t *set, int inside) {
  size_t length = 0;
  while (text[length] && (wcschr(set, text[length]) != NULL) == inside) length++;
  return length;
}

size_t wcsspn(const wchar_t *text, const wchar_t *accepted) { return wide_span(text, accepted, 1); }

size_t wcscspn(const wchar_t *text, const wchar_t *rejected) {
  return wide_span(text, rejected, 0);
}

wchar_t *wcspbrk(const wchar_t *text, const wchar_t *wanted) {
  size_t before = wcscspn(text, wanted);
  return text[before] ? (wchar_t *)text + before : NULL;
}

wchar_t *wcstok(wchar_t *text, const wchar_t *separators, wchar_t **rest) {
  wchar_t *token = text ? text : *rest;
  if (!token) return NULL;
  token += wcsspn(token, separators);
  *rest = wcspbrk(token, separators);
  if (*rest) *(*rest)++ = 0;
  return *token ? token : NULL;
}

static int next_wide(__scanner *scanner, int take) {
  wchar_t c = ((const wchar_t *)scanner->source)[scanner->count];
  (void)take;
  return c > 0 ? c : EOF;
}

static long long wide_integer(const wchar_t *text, wchar_t **end, int base, int size,
                              int is_signed) {
  __scanner scanner = {next_wide, text, 0, INT_MAX, 0};
  __long_long_bits bits;
  bits.words = __scan_integer(&scanner, base, size, is_signed);
  if (end) *end = (wchar_t *)text + scanner.accepted;
  return bits.value;
}

#define DEFINE_INTEGER(type, name, is_signed) \
  type name(const wchar_t *text, wchar_t **end, int base) { \
    return wide_integer(text, end, base, sizeof(type), is_signed); \
  }
DEFINE_INTEGER(long, wcstol, 1)
DEFINE_INTEGER(unsigned long, wcstoul, 0)
DEFINE_INTEGER(long long, wcstoll, 1)
DEFINE_INTEGER(unsigned long long, wcstoull, 0)
DEFINE_INTEGER(intmax_t, wcstoimax, 1)
DEFINE_INTEGER(uintmax_t, wcstoumax, 0)

#define DEFINE_REAL(type, name, from_real, bits) \
  type name(const wchar_t *text, wchar_t **end) { \
    __scanner scanner = {next_wide, text, 0, INT_MAX, 0}; \
    __real_t x; \
    __scan_real(&scanner, &x, bits); \
    if (end) *end = (wchar_t *)text + scanner.accepted; \
    return from_real(&x); \
  }
DEFINE_REAL(float, wcstof, __real_to_float, F32_BITS)
DEFINE_REAL(double, wcstod, __real_to_double, F64_BITS)
DEFINE_REAL(long double, wcstold, __real_to_long_double, F80_BITS)

size_t wcsxfrm(wchar_t *to, const wchar_t *from, size_t room) {
  if (wcslen(from) < room) wcscpy(to, from);
  return wcslen(from);
}
