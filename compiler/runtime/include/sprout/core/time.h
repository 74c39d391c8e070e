/* The core's part of <time.h>. */
#ifndef _SPROUT_CORE_TIME_H
#define _SPROUT_CORE_TIME_H

#include <sprout/types.h>

struct tm {
  int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
  long tm_gmtoff;
  const char *tm_zone;
};

#ifdef __LP64__
struct timespec { time_t tv_sec; long tv_nsec; };
#else
/* The kernel writes 64 bits of nanoseconds. */
struct timespec { time_t tv_sec; long tv_nsec; int : 32; };
#endif

#define CLOCK_REALTIME 0

time_t time(time_t *);
struct tm *localtime(const time_t *);

#endif
