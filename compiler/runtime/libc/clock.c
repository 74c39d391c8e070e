/* The time of day. */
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
