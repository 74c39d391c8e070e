#include <stdio.h>

#define ZERO 0
#define HAS(x) (x + 0)

int main(void) {
#if defined ZERO && !defined(OTHER) && UNKNOWN == 0 && HAS() == 0
  puts("defined");
#endif
#if -1 > 0u && 0xffffffff + 1 > 0xffffffff && -7 / 2 == -3 && 'a' == 97
  puts("64-bit arithmetic");
#endif
#if ZERO && 1 / ZERO
#error unreachable
#elif ZERO ? 1 / ZERO : 2
  puts("short circuit");
#elif 1 / 0
#else
#unknown directive
#endif
#if __has_include(<stdio.h>) && !__has_include("absent.h") && defined __has_include
  puts("has_include");
#endif
#if defined __i386__ && __STDC__ && __STDC_HOSTED__ && __STDC_VERSION__ >= 199901L
  puts("predefined");
#endif
  return 0;
}
// germ: refuses expected a function
