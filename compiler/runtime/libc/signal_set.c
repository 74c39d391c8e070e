/* Sets of signals, and the calls that take them. */
#include <signal.h>
#include <sys/syscall.h>
#include "internal.h"

#define SIGNAL_WORD(set, number) ((set)->__bits[((number) - 1) >> 5])
#define SIGNAL_BIT(number) (1U << (((number) - 1) & 31))

int sigemptyset(sigset_t *set) {
  set->__bits[0] = set->__bits[1] = 0;
  return 0;
}

int sigfillset(sigset_t *set) {
  set->__bits[0] = set->__bits[1] = 0xffffffffU;
  return 0;
}

int sigismember(const sigset_t *set, int number) {
  if (number < 1 || number >= NSIG) return __fail(EINVAL);
  return (SIGNAL_WORD(set, number) & SIGNAL_BIT(number)) != 0;
}

int sigaddset(sigset_t *set, int number) {
  if (sigismember(set, number) < 0) return -1;
  SIGNAL_WORD(set, number) |= SIGNAL_BIT(number);
  return 0;
}

int sigdelset(sigset_t *set, int number) {
  if (sigismember(set, number) < 0) return -1;
  SIGNAL_WORD(set, number) &= ~SIGNAL_BIT(number);
  return 0;
}

int sigprocmask(int how, const sigset_t *set, sigset_t *old) {
  return __check(__sys_call(SYS_rt_sigprocmask, how, (long)set, (long)old, sizeof(sigset_t)));
}

int sigpending(sigset_t *set) {
  return __check(__sys_call(SYS_rt_sigpending, (long)set, sizeof(sigset_t), 0, 0));
}

int sigsuspend(const sigset_t *set) {
  return __check(__sys_call(SYS_rt_sigsuspend, (long)set, sizeof(sigset_t), 0, 0));
}
