/* The date and the time of day of a count of seconds. */
#include "calendar.h"

int __floor_quotient(int dividend, int divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}

int __first_day(int year, int month) {
  /* In a year that starts in March the leap day comes last, and months repeat every five. */
  year -= month < 2;
  month += month < 2 ? 10 : -2;
  return year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 - 719468;
}

void __split_time(time_t time, int offset, struct tm *fields) {
  int seconds = time % SECONDS_A_DAY + offset, carried = __floor_quotient(seconds, SECONDS_A_DAY);
  int day = time / SECONDS_A_DAY + carried, year = 1971 + day / 365, month = 11;
  seconds -= carried * SECONDS_A_DAY;
  while (__first_day(year, 0) > day) year--;
  while (__first_day(year, month) > day) month--;
  fields->tm_sec = seconds % 60;
  fields->tm_min = seconds / 60 % 60;
  fields->tm_hour = seconds / 3600;
  fields->tm_mday = day - __first_day(year, month) + 1;
  fields->tm_mon = month;
  fields->tm_year = year - 1900;
  fields->tm_wday = (day % 7 + 11) % 7;
  fields->tm_yday = day - __first_day(year, 0);
}
