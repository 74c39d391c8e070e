/* The short forms of strtol and strtod that the core does without. */
#include <stdlib.h>

long atol(const char *text) {
  return sizeof(long) == sizeof(int) ? atoi(text) : strtol(text, NULL, 10);
}

long long atoll(const char *text) { return strtoll(text, NULL, 10); }

double atof(const char *text) { return strtod(text, NULL); }
