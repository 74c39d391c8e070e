/* What a process has used and may use, and its interval timers. */
#include <limits.h>
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include "kernel.h"

/* These calls count seconds in a long. */
struct kernel_timeval { long seconds, microseconds; };
struct kernel_usage { struct kernel_timeval user, system; long counts[14]; };

static void widen(struct timeval *to, const struct kernel_timeval *from) {
  to->tv_sec = from->seconds;
  to->tv_usec = from->microseconds;
}

static void narrow(struct kernel_timeval *to, const struct timeval *from) {
  to->seconds = from->tv_sec > LONG_MAX ? LONG_MAX : from->tv_sec < 0 ? -1 : from->tv_sec;
  to->microseconds = from->tv_usec;
}

static void widen_usage(struct rusage *to, const struct kernel_usage *from) {
  widen(&to->ru_utime, &from->user);
  widen(&to->ru_stime, &from->system);
  memcpy((char *)to + sizeof *to - sizeof from->counts, from->counts, sizeof from->counts);
}

int getrusage(int whose, struct rusage *usage) {
  struct kernel_usage found;
  if (SYSTEM_CALL(SYS_getrusage, whose, &found, 0, 0)) return -1;
  widen_usage(usage, &found);
  return 0;
}

pid_t wait4(pid_t child, int *status, int options, struct rusage *usage) {
  struct kernel_usage found;
  child = SYSTEM_CALL(SYS_wait4, child, status, options, &found);
  if (child > 0 && usage) widen_usage(usage, &found);
  return child;
}

pid_t wait3(int *status, int options, struct rusage *usage) {
  return wait4(-1, status, options, usage);
}

int getrlimit(int resource, struct rlimit *limit) {
  return SYSTEM_CALL(SYS_prlimit64, 0, resource, 0, limit);
}

int setrlimit(int resource, const struct rlimit *limit) {
  return SYSTEM_CALL(SYS_prlimit64, 0, resource, limit, 0);
}

/* The kernel's answer is never negative. */
int getpriority(int kind, id_t whose) {
  int reversed = SYSTEM_CALL(SYS_getpriority, kind, whose, 0, 0);
  return reversed < 0 ? -1 : NZERO - reversed;
}

int setpriority(int kind, id_t whose, int value) {
  return SYSTEM_CALL(SYS_setpriority, kind, whose, value, 0);
}

int nice(int step) {
  if (step > -2 * NZERO && step < 2 * NZERO) step += getpriority(PRIO_PROCESS, 0);
  if (!setpriority(PRIO_PROCESS, 0, step)) return getpriority(PRIO_PROCESS, 0);
  return errno == EACCES ? __fail(EPERM) : -1;
}

int sched_yield(void) { return SYSTEM_CALL(SYS_sched_yield, 0, 0, 0, 0); }

static int widen_timer(int result, struct itimerval *to, const struct kernel_timeval *from) {
  if (!result && to) widen(&to->it_interval, from), widen(&to->it_value, from + 1);
  return result;
}

int getitimer(int which, struct itimerval *timer) {
  struct kernel_timeval found[2];
  return widen_timer(SYSTEM_CALL(SYS_getitimer, which, found, 0, 0), timer, found);
}

int setitimer(int which, const struct itimerval *timer, struct itimerval *old) {
  struct kernel_timeval wanted[2], found[2];
  narrow(wanted, &timer->it_interval);
  narrow(wanted + 1, &timer->it_value);
  return widen_timer(SYSTEM_CALL(SYS_setitimer, which, wanted, found, 0), old, found);
}

void __add_timevals(const struct timeval *a, const struct timeval *b, int sign,
                    struct timeval *sum) {
  long microseconds = a->tv_usec + sign * b->tv_usec;
  int carry = (microseconds >= 1000000) - (microseconds < 0);
  sum->tv_sec = a->tv_sec + sign * b->tv_sec + carry;
  sum->tv_usec = microseconds - carry * 1000000;
}
