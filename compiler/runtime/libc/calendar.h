/* The Gregorian calendar and the local time zone. Days count from 1970-01-01. */
#ifndef _LIBC_CALENDAR_H
#define _LIBC_CALENDAR_H

#include <time.h>

#define SECONDS_A_DAY 86400

/* The day on which a month starts. January is 0, and 12 is the next January. */
int __first_day(int year, int month);
/* Fills in all of `fields` but the zone, for a time that is `offset` seconds ahead of UTC. */
void __split_time(time_t time, int offset, struct tm *fields);
/* Sets tm_gmtoff, tm_isdst and tm_zone to what TZ gives for `time`. If `wanted` is 0 or 1, it
   gives standard or daylight time whatever the date. */
void __find_zone(time_t time, int wanted, struct tm *fields);

#endif
