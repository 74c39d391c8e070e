#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void show(const char *text, const char *format) {
  struct tm date = {0};
  const char *rest = strptime(text, format, &date);
  if (!rest) puts("no");
  else printf("%d-%d-%d %d:%d:%d day %d/%d %ld [%s]\n", date.tm_year, date.tm_mon, date.tm_mday, date.tm_hour,
              date.tm_min, date.tm_sec, date.tm_wday, date.tm_yday, date.tm_gmtoff, rest);
}

int main(void) {
  show("2040-02-29T23:59:60+05:30!", "%FT%T%z");
  show("tuesday,  3 SEP 68 12:05 am", "%a, %e %B %y %I:%M %p");
  show("19991231", "%Y%m%d");
  show("2024 060", "%Y %j");
  show("2023 10 3", "%Y %U %w");
  show("13/01/99", "%D");
  show("10%", "%H%%x");
  setenv("TZ", "EST5EDT,M3.2.0,M11.1.0", 1);
  tzset();
  printf("%s %s %ld %d\n", tzname[0], tzname[1], timezone, daylight);
  return 0;
}
// germ: refuses never defined: setenv
