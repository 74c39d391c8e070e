/* The Gregorian calendar and the local time zone. Days count from 1970-01-01. */
#ifndef _LIBC_CALENDAR_H
#define _LIBC_CALENDAR_H

#include <time.h>

#define SECONDS_A_DAY 86400

/* Rounds down, where / rounds towards zero. The divisor is positive. */
int __floor_quotient(int dividend, int divisor);
/* The day on which a month starts. January is 0, and 12 is the next January. */
int __first_day(int year, int month);
/* Fills in all of `fields` but the zone, for a time that is `offset` seconds ahead of UTC. */
void __split_time(time_t time, int offset, struct tm *fields);
/* Sets tm_gmtoff, tm_isdst and tm_zone for the local zone at `time`. */
void __find_zone(time_t time, struct tm *fields);
/* The same by a POSIX rule. Returns 0, having set nothing, if the text is not one. */
int __apply_zone_rule(const char *rule, time_t time, struct tm *fields);
/* Sets tzname, timezone and daylight from a local time. */
void __note_zone(const struct tm *fields);

/* The format that a conversion of strftime stands for, or NULL. */
const char *__date_expansion(int letter);
/* As nl_langinfo. */
const char *__locale_text(int item);

#endif
