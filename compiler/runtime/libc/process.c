/* The POSIX calls on processes, and waiting. */
#include <setjmp.h>
#include <signal.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include "kernel.h"

pid_t fork(void) { return SYSTEM_CALL(SYS_fork, 0, 0, 0, 0); }

pid_t vfork(void) { return SYSTEM_CALL(SYS_fork, 0, 0, 0, 0); }

int waitid(idtype_t kind, id_t whose, siginfo_t *about, int options) {
  return SYSTEM_CALL(SYS_waitid, kind, whose, about, options);
}

pid_t waitpid(pid_t child, int *status, int options) {
  return SYSTEM_CALL(SYS_wait4, child, status, options, 0);
}

pid_t wait(int *status) { return SYSTEM_CALL(SYS_wait4, -1, status, 0, 0); }

pid_t getpid(void) { return SYSTEM_CALL(SYS_getpid, 0, 0, 0, 0); }

pid_t getppid(void) { return SYSTEM_CALL(SYS_getppid, 0, 0, 0, 0); }

uid_t getuid(void) { return __sys_call(SYS_getuid32, 0, 0, 0, 0); }

uid_t geteuid(void) { return __sys_call(SYS_geteuid32, 0, 0, 0, 0); }

gid_t getgid(void) { return __sys_call(SYS_getgid32, 0, 0, 0, 0); }

gid_t getegid(void) { return __sys_call(SYS_getegid32, 0, 0, 0, 0); }

/* The count of ticks may wrap, so a negative one need not be an error. */
clock_t times(struct tms *used) {
  long ticks = __sys_call(SYS_times, (long)used, 0, 0, 0);
  return ticks == -ENOSYS ? __fail(ENOSYS) : ticks;
}

unsigned alarm(unsigned seconds) { return SYSTEM_CALL(SYS_alarm, seconds, 0, 0, 0); }

int pause(void) { return SYSTEM_CALL(SYS_pause, 0, 0, 0, 0); }

/* A script can sleep only for a span. */
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *span,
                    struct timespec *left) {
#ifdef __sprout_script__
  if (flags) return ENOTSUP;
#endif
  return -__sys_call(SYS_clock_nanosleep_time64, clock, flags, (long)span, (long)left);
}

static int sleep_for(const struct timespec *span, struct timespec *left) {
  return SYSTEM_CALL(SYS_clock_nanosleep_time64, CLOCK_REALTIME, 0, span, left);
}

int nanosleep(const struct timespec *span, struct timespec *left) { return sleep_for(span, left); }

unsigned sleep(unsigned seconds) {
  struct timespec span = {seconds, 0};
  return sleep_for(&span, &span) ? span.tv_sec : 0;
}

int usleep(useconds_t microseconds) {
  struct timespec span = {microseconds / 1000000, microseconds % 1000000 * 1000};
  return sleep_for(&span, NULL);
}

int clock_getres(clockid_t clock, struct timespec *step) {
  return SYSTEM_CALL(SYS_clock_getres_time64, clock, step, 0, 0);
}

int clock_settime(clockid_t clock, const struct timespec *now) {
  return SYSTEM_CALL(SYS_clock_settime64, clock, now, 0, 0);
}

/* Where a sigjmp_buf goes on after its jmp_buf. */
enum { MASK_IS_SAVED = 8, SAVED_MASK = 9 };

long *__save_signal_mask(long *buffer, int wanted) {
  long place = (long)(buffer + SAVED_MASK);
  buffer[MASK_IS_SAVED] =
      wanted && !__sys_call(SYS_rt_sigprocmask, SIG_BLOCK, 0, place, sizeof(sigset_t));
  return buffer;
}

void siglongjmp(sigjmp_buf buffer, int value) {
  if (buffer[MASK_IS_SAVED])
    __sys_call(SYS_rt_sigprocmask, SIG_SETMASK, (long)(buffer + SAVED_MASK), 0, sizeof(sigset_t));
  longjmp(buffer, value);
}
