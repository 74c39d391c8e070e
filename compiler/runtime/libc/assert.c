/* The report of a failed assertion. It avoids printf, which is large in a script. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static void report_number(int number) {
  if (number >= 10) report_number(number / 10);
  fputc('0' + number % 10, stderr);
}

void __assert_failed(const char *condition, const char *file, int line, const char *function) {
  fputs(file, stderr);
  fputs(":", stderr);
  report_number(line);
  fputs(": ", stderr);
  fputs(function, stderr);
  fputs(": Assertion `", stderr);
  fputs(condition, stderr);
  fputs("' failed.\n", stderr);
  abort();
}
