/* The time of day in microseconds. */
#ifndef _SYS_TIME_H
#define _SYS_TIME_H

#include <sprout/core/sys/time.h>
#include <sys/select.h>

struct timezone { int tz_minuteswest, tz_dsttime; };

int utimes(const char *, const struct timeval *);

#define ITIMER_REAL 0
#define ITIMER_VIRTUAL 1
#define ITIMER_PROF 2

struct itimerval { struct timeval it_interval, it_value; };

#define timerisset(time) ((time)->tv_sec || (time)->tv_usec)
#define timerclear(time) ((time)->tv_sec = (time)->tv_usec = 0)
#define timercmp(a, b, relation) \
  ((a)->tv_sec == (b)->tv_sec ? (a)->tv_usec relation (b)->tv_usec \
                              : (a)->tv_sec relation (b)->tv_sec)
#define timeradd(a, b, sum) __add_timevals(a, b, 1, sum)
#define timersub(a, b, difference) __add_timevals(a, b, -1, difference)
void __add_timevals(const struct timeval *, const struct timeval *, int, struct timeval *);

int getitimer(int, struct itimerval *);
int setitimer(int, const struct itimerval *, struct itimerval *);
int futimes(int, const struct timeval *);
int lutimes(const char *, const struct timeval *);

#endif
