/* The core's part of <sys/time.h>. */
#ifndef _SPROUT_CORE_SYS_TIME_H
#define _SPROUT_CORE_SYS_TIME_H

#include <sprout/core/time.h>

struct timeval { time_t tv_sec; long tv_usec; };

int gettimeofday(struct timeval *, void *);

#endif
