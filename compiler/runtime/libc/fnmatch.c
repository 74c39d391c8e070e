/* Matching a name with a shell pattern. */
#include <ctype.h>
#include <fnmatch.h>
#include "pattern.h"

/* Whether only the character itself, and no wildcard, can stand for the one at `at`. */
static int is_guarded(const char *name, const char *at, int flags) {
  if (*at != '.') return *at == '/' && flags & FNM_PATHNAME;
  return flags & FNM_PERIOD && (at == name || (at[-1] == '/' && flags & FNM_PATHNAME));
}

/* Returns the rest of the pattern if its first part matches `c`, or else NULL. */
static const char *match_one(const char *pattern, unsigned char c, int guarded, int flags) {
  int escapes = !(flags & FNM_NOESCAPE), folds = flags & FNM_CASEFOLD;
  const char *rest = pattern + 1;
  if (*pattern == '?') return guarded ? NULL : rest;
  if (*pattern == '[') {
    struct __byte_set set;
    int how = BRACKET_IN_FILE_NAME | (escapes ? BRACKET_HAS_ESCAPES : 0);
    int error = __read_bracket(&rest, how | (folds ? BRACKET_FOLDS_CASE : 0), &set);
    if (error != REG_EBRACK) return !error && !guarded && HAS_BIT(set.bits, c) ? rest : NULL;
  }
  if (*pattern == '\\' && escapes) pattern++;
  return (folds ? tolower((unsigned char)*pattern) == tolower(c) : (unsigned char)*pattern == c)
             ? pattern + 1 : NULL;
}

/* After a mismatch only the latest star need take more: what an earlier one could take, it can. */
int __match_name(const char *pattern, const char *name, int flags) {
  const char *at = name, *after_star = NULL, *star_end = NULL;
  for (;;) {
    if (*pattern == '*') {
      if (*at == '.' && is_guarded(name, at, flags)) return 0;
      after_star = ++pattern;
      star_end = at;
    } else if (!*pattern && (!*at || (*at == '/' && flags & FNM_LEADING_DIR))) {
      return 1;
    } else if (*at && (pattern = match_one(pattern, *at, is_guarded(name, at, flags), flags))) {
      at++;
    } else if (after_star && *star_end && !is_guarded(name, star_end, flags)) {
      pattern = after_star;
      at = ++star_end;
    } else {
      return 0;
    }
  }
}

int fnmatch(const char *pattern, const char *name, int flags) {
  return __match_name(pattern, name, flags) ? 0 : FNM_NOMATCH;
}
