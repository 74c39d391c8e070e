/* The finer clocks. */
#include <sys/syscall.h>
#include <time.h>
#include "internal.h"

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
