/* Reading the clocks. */
#include <sys/syscall.h>
#include <sys/time.h>
#include "internal.h"

time_t time(time_t *place) {
  long now[2];
  if (__check(__sys_time(now))) now[0] = -1;
  if (place) *place = now[0];
  return now[0];
}

int gettimeofday(struct timeval *now, void *obsolete_zone) {
  (void)obsolete_zone;
  return now ? __check(__sys_time(&now->tv_sec)) : 0;
}

int timespec_get(struct timespec *now, int base) {
  if (base != TIME_UTC || __sys_time(&now->tv_sec)) return 0;
  now->tv_nsec *= 1000;
  return base;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  return __check(__sys_call(SYS_clock_gettime, clock, (long)now, 0, 0));
}

clock_t clock(void) {
  struct timespec used;
  if (__sys_call(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, (long)&used, 0, 0)) return -1;
  return (unsigned long)used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / 1000;
}
