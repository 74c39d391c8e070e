/* Where a number ends, and what one out of range gives. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void show(const char *text, int base) {
  char *end;
  long narrow;
  errno = 0;
  narrow = strtol(text, &end, base);
  printf("%ld %d [%s] %lld\n", narrow, errno == ERANGE, end, strtoll(text, NULL, base));
}

int main(void) {
  show(" \t-2147483648x", 10);
  show("2147483648", 10);
  show("-9223372036854775809", 10);
  show("0x1fg", 0);
  show("0xg", 16);
  show("0178", 0);
  show("+Zz", 36);
  show("  -", 10);
  printf("%lu %llu\n", strtoul("-1", NULL, 10), strtoull("18446744073709551616", NULL, 10));
  printf("%d %d %ld\n", atoi(" -12ab"), atoi("-2147483648"), atol("+7"));
  return 0;
}

