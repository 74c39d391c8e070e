/* The POSIX calls on processes, and waiting. */
#include <setjmp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/times.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include "internal.h"

pid_t fork(void) { return __check(__sys_call(SYS_fork, 0, 0, 0, 0)); }

pid_t waitpid(pid_t child, int *status, int options) {
  return __check(__sys_call(SYS_wait4, child, (long)status, options, 0));
}

pid_t wait(int *status) { return __check(__sys_call(SYS_wait4, -1, (long)status, 0, 0)); }

pid_t getpid(void) { return __check(__sys_call(SYS_getpid, 0, 0, 0, 0)); }

pid_t getppid(void) { return __check(__sys_call(SYS_getppid, 0, 0, 0, 0)); }

uid_t getuid(void) { return __sys_call(SYS_getuid32, 0, 0, 0, 0); }

uid_t geteuid(void) { return __sys_call(SYS_geteuid32, 0, 0, 0, 0); }

gid_t getgid(void) { return __sys_call(SYS_getgid32, 0, 0, 0, 0); }

gid_t getegid(void) { return __sys_call(SYS_getegid32, 0, 0, 0, 0); }

int getrusage(int whose, struct rusage *usage) {
  return __check(__sys_call(SYS_getrusage, whose, (long)usage, 0, 0));
}

/* The count of ticks may wrap, so a negative one need not be an error. */
clock_t times(struct tms *used) {
  long ticks = __sys_call(SYS_times, (long)used, 0, 0, 0);
  return ticks == -ENOSYS ? __fail(ENOSYS) : ticks;
}

unsigned alarm(unsigned seconds) { return __check(__sys_call(SYS_alarm, seconds, 0, 0, 0)); }

int pause(void) { return __check(__sys_call(SYS_pause, 0, 0, 0, 0)); }

int nanosleep(const struct timespec *span, struct timespec *left) {
  return __check(__sys_call(SYS_nanosleep, (long)span, (long)left, 0, 0));
}

unsigned sleep(unsigned seconds) {
  struct timespec span = {seconds, 0};
  return __check(__sys_call(SYS_nanosleep, (long)&span, (long)&span, 0, 0)) ? span.tv_sec : 0;
}

int usleep(useconds_t microseconds) {
  struct timespec span = {microseconds / 1000000, microseconds % 1000000 * 1000};
  return __check(__sys_call(SYS_nanosleep, (long)&span, 0, 0, 0));
}

int getpagesize(void) { return 4096; }

long sysconf(int name) {
  return name == _SC_PAGESIZE ? 4096 : name == _SC_CLK_TCK ? 100 : __fail(EINVAL);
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
