/* Bracket expressions, such as [^a-f[:digit:]], in the C locale. */
#include <ctype.h>
#include <string.h>
#include <wctype.h>
#include "pattern.h"

enum { WHOLE_CLASS = 256 };

static int add_class(const char *name, size_t length, struct __byte_set *set) {
  char copy[sizeof "xdigit"] = "";
  wctype_t holds = length < sizeof copy ? wctype(strncat(copy, name, length)) : NULL;
  int c;
  if (!holds) return -REG_ECTYPE;
  for (c = 0; c < 128; c++)
    if (holds(c)) SET_BIT(set->bits, c);
  return WHOLE_CLASS;
}

/* Returns a byte, or WHOLE_CLASS having added a class to the set, or minus an error. */
static int read_element(const char **text, int flags, struct __byte_set *set) {
  const char *at = *text, *end;
  if (*at == '[' && at[1] && strchr(":.=", at[1])) {
    for (end = at + 2; *end != at[1] || end[1] != ']'; end++)
      if (!*end) return -REG_EBRACK;
    *text = end + 2;
    if (*end == ':') return add_class(at + 2, end - at - 2, set);
    if (end != at + 3) return -REG_ECOLLATE;
    if (*end == '.') return (unsigned char)at[2];
    SET_BIT(set->bits, (unsigned char)at[2]);
    return WHOLE_CLASS;
  }
  if (*at == '\\' && flags & BRACKET_HAS_ESCAPES) at++;
  *text = at + 1;
  return *at ? (unsigned char)*at : -REG_EBRACK;
}

static int starts_range(const char *text) { return *text == '-' && text[1] && text[1] != ']'; }

static int add_range(const char **text, int flags, struct __byte_set *set) {
  int low = read_element(text, flags, set), high = low, is_lenient = flags & BRACKET_IN_FILE_NAME;
  if (low < 0) return -low;
  if (starts_range(*text) && !(is_lenient && low == WHOLE_CLASS)) {
    ++*text;
    high = read_element(text, flags, set);
    if (high < 0) return -high;
    if (high == WHOLE_CLASS || (!is_lenient && (low > high || starts_range(*text))))
      return REG_ERANGE;
  }
  for (; low <= high && low != WHOLE_CLASS; low++) SET_BIT(set->bits, low);
  return 0;
}

int __read_bracket(const char **text, int flags, struct __byte_set *set) {
  int is_negated = **text == '^' || (**text == '!' && flags & BRACKET_IN_FILE_NAME), error, c;
  memset(set, 0, sizeof *set);
  *text += is_negated;
  do error = add_range(text, flags, set);
  while (!error && **text != ']');
  if (error) return error;
  ++*text;
  for (c = 'a'; c <= 'z' && flags & BRACKET_FOLDS_CASE; c++) {
    if (HAS_BIT(set->bits, c)) SET_BIT(set->bits, toupper(c));
    if (HAS_BIT(set->bits, toupper(c))) SET_BIT(set->bits, c);
  }
  if (is_negated && flags & BRACKET_SPARES_NEWLINE) SET_BIT(set->bits, '\n');
  for (c = 0; is_negated && c < 32; c++) set->bits[c] = ~set->bits[c];
  return 0;
}
