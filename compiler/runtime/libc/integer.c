/* Absolute values, quotients with their remainders, and the widest conversions. */
#include <inttypes.h>
#include <stdlib.h>

#define DEFINE(type, absolute, divide, pair) \
  type absolute(type value) { return value < 0 ? -value : value; } \
  pair divide(type dividend, type divisor) { \
    pair result; \
    result.quot = dividend / divisor; \
    result.rem = dividend % divisor; \
    return result; \
  }
DEFINE(int, abs, div, div_t)
DEFINE(long, labs, ldiv, ldiv_t)
DEFINE(long long, llabs, lldiv, lldiv_t)
DEFINE(intmax_t, imaxabs, imaxdiv, imaxdiv_t)

intmax_t strtoimax(const char *text, char **end, int base) { return strtoll(text, end, base); }

uintmax_t strtoumax(const char *text, char **end, int base) { return strtoull(text, end, base); }
