/* Where a floating number ends, and digits that decide a tie far to the right. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void show(const char *text) {
  char *end;
  double value;
  errno = 0;
  value = strtod(text, &end);
  printf("%a %d [%s]\n", value, errno == ERANGE, end);
}

int main(void) {
  show(" -.5e1x");
  show("1e+");
  show(".e1");
  show("0x1.8p-1");
  show("0x");
  show("-Infinite");
  show("nan(a_1)z");
  show("9007199254740993");
  show("9007199254740993.0000000000000000000001");
  show("1e99999999999");
  show("1e-9999");
  printf("%a %La\n", strtof("16777217.01", NULL), strtold("0.1", NULL));
  return 0;
}

