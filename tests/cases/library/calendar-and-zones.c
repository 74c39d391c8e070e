/* Dates at the ends of the range, fields out of range, ISO weeks, and daylight time. */
#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void show(const char *format, const struct tm *date) {
  char text[100];
  strftime(text, sizeof text, format, date);
  puts(text);
}

int main(void) {
  time_t times[] = {-2147483647 - 1, 951782400, 1609459200, 1711846799, 1711846800};
  struct tm date = {.tm_year = 123, .tm_mon = 18, .tm_mday = 0, .tm_hour = 25, .tm_isdst = -1};
  char small[4];
  fputs(asctime(gmtime(&times[0])), stdout);
  show("%A %B %e, day %j, %I%p %%", gmtime(&times[1]));
  show("%F is %G-W%V-%u, weeks %U %W, %D", gmtime(&times[2]));
  setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
  show("%T %z %Z", localtime(&times[3]));
  show("%T %z %Z", localtime(&times[4]));
  printf("%ld ", (long)mktime(&date));
  show("%c %Z", &date);
  date.tm_year = 200;
  printf("%lld %d\n", (long long)mktime(&date), (int)strftime(small, sizeof small, "%Y", &date));
  return 0;
}
// germ: refuses a designated initializer
