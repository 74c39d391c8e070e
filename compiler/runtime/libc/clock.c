/* Reading the clocks. */
#include <sys/syscall.h>
#include <sys/time.h>
#include "internal.h"

time_t time(time_t *place) {
  struct timespec now;
  if (__check(__sys_time(&now))) now.tv_sec = -1;
  if (place) *place = now.tv_sec;
  return now.tv_sec;
}

int gettimeofday(struct timeval *place, void *obsolete_zone) {
  struct timespec now;
  (void)obsolete_zone;
  if (!place) return 0;
  if (__check(__sys_time(&now))) return -1;
  place->tv_sec = now.tv_sec;
  place->tv_usec = now.tv_nsec / 1000;
  return 0;
}

int timespec_get(struct timespec *now, int base) {
  return base != TIME_UTC || __sys_time(now) ? 0 : base;
}

int clock_gettime(clockid_t clock, struct timespec *now) {
  return __check(__sys_call(SYS_clock_gettime64, clock, (long)now, 0, 0));
}

clock_t clock(void) {
  struct timespec used;
  if (__sys_call(SYS_clock_gettime64, CLOCK_PROCESS_CPUTIME_ID, (long)&used, 0, 0)) return -1;
  return (unsigned long)used.tv_sec * CLOCKS_PER_SEC + used.tv_nsec / 1000;
}
