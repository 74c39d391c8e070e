/* Waiting for signals, and choosing how their handlers run. */
#include <signal.h>
#include <time.h>
#include "kernel.h"

int sigtimedwait(const sigset_t *set, siginfo_t *about, const struct timespec *span) {
  return SYSTEM_CALL(SYS_rt_sigtimedwait_time64, set, about, span, sizeof *set);
}

int sigwaitinfo(const sigset_t *set, siginfo_t *about) { return sigtimedwait(set, about, NULL); }

int sigwait(const sigset_t *set, int *number) {
  int result;
  do result = sigtimedwait(set, NULL, NULL);
  while (result < 0 && errno == EINTR);
  if (result < 0) return errno;
  *number = result;
  return 0;
}

int sigaltstack(const stack_t *stack, stack_t *old) {
  return SYSTEM_CALL(SYS_sigaltstack, stack, old, 0, 0);
}

int siginterrupt(int number, int interrupts) {
  struct sigaction action;
  if (sigaction(number, NULL, &action)) return -1;
  action.sa_flags = interrupts ? action.sa_flags & ~SA_RESTART : action.sa_flags | SA_RESTART;
  return sigaction(number, &action, NULL);
}
