/* The C locale, which is the only one. */
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include "calendar.h"

static int is_c_locale(const char *name) { return !strcmp(name, "C") || !strcmp(name, "POSIX"); }

static const char *name_in_environment(int category) {
  static const char *const variables[] = {"LC_CTYPE",   "LC_NUMERIC",  "LC_TIME",
                                          "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES"};
  const char *name = getenv("LC_ALL");
  if (!name || !*name) name = getenv(variables[category]);
  if (!name || !*name) name = getenv("LANG");
  return name && *name ? name : "C";
}

char *setlocale(int category, const char *name) {
  int part;
  if (category < LC_CTYPE || category > LC_ALL) return NULL;
  for (part = LC_CTYPE; name && part < LC_ALL; part++)
    if ((category == part || category == LC_ALL) &&
        !is_c_locale(*name ? name : name_in_environment(part)))
      return NULL;
  return "C";
}

struct lconv *localeconv(void) {
  static struct lconv conventions = {
      ".", "", "", "", "", "", "", "", "", "",
      CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX,
      CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX};
  return &conventions;
}

/* The words are in the order of <langinfo.h>. The last few items are empty. */
const char *__locale_text(int item) {
  const char *word =
      "Sun\0Mon\0Tue\0Wed\0Thu\0Fri\0Sat\0"
      "Sunday\0Monday\0Tuesday\0Wednesday\0Thursday\0Friday\0Saturday\0"
      "Jan\0Feb\0Mar\0Apr\0May\0Jun\0Jul\0Aug\0Sep\0Oct\0Nov\0Dec\0"
      "January\0February\0March\0April\0May\0June\0July\0August\0September\0October\0"
      "November\0December\0AM\0PM\0%a %b %e %H:%M:%S %Y\0%m/%d/%y\0%H:%M:%S\0%I:%M:%S %p\0"
      "ANSI_X3.4-1968\0.\0^[yY]\0^[nN]\0-\0";
  for (; item && *word; item--) word += strlen(word) + 1;
  return word;
}

char *nl_langinfo(nl_item item) { return (char *)__locale_text(item); }
