/* Handling and sending signals. Where the host has none, as in a script, the handlers are kept
   here and only raise reaches them. */
#include <signal.h>
#include <sys/syscall.h>
#include "internal.h"

#ifdef __sprout_script__

static struct sigaction signal_actions[NSIG];

static int change_action(int number, const struct sigaction *action, struct sigaction *old) {
  if (number < 1 || number >= NSIG || (action && (number == SIGKILL || number == SIGSTOP)))
    return __fail(EINVAL);
  if (old) *old = signal_actions[number];
  if (action) signal_actions[number] = *action;
  return 0;
}

int raise(int number) {
  struct sigaction action;
  siginfo_t about;
  if (number == 0) return 0;
  if (change_action(number, NULL, &action)) return -1;
  if (action.sa_flags & SA_RESETHAND) signal_actions[number].sa_handler = SIG_DFL;
  about.si_signo = number;
  about.si_errno = about.si_code = 0;
  if (action.sa_handler == SIG_DFL) {
    int ends_program = (number < SIGCHLD || number > SIGURG) && number != SIGWINCH;
    if (ends_program) __sys_exit(128 + number);
  } else if (action.sa_handler != SIG_IGN) {
    if (action.sa_flags & SA_SIGINFO) action.sa_sigaction(number, &about, NULL);
    else action.sa_handler(number);
  }
  return 0;
}

#else

static int change_action(int number, const struct sigaction *action, struct sigaction *old) {
#ifdef __x86_64__
  /* Only on i386 does the kernel supply the code that returns from a handler. */
  enum { HAS_RESTORER = 0x04000000 };
  struct sigaction completed;
  if (action) {
    completed = *action;
    completed.sa_flags |= HAS_RESTORER;
    completed.sa_restorer = (void (*)(void))__signal_restorer();
    action = &completed;
  }
#endif
  return __check(__sys_call(SYS_rt_sigaction, number, (long)action, (long)old, sizeof(sigset_t)));
}

int raise(int number) {
  return __check(__sys_call(SYS_kill, __sys_call(SYS_getpid, 0, 0, 0, 0), number, 0, 0));
}

#endif

int sigaction(int number, const struct sigaction *action, struct sigaction *old) {
  return change_action(number, action, old);
}

__signal_handler signal(int number, __signal_handler handler) {
  struct sigaction action, old;
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  action.sa_restorer = NULL;
  action.sa_mask.__bits[0] = action.sa_mask.__bits[1] = 0;
  return change_action(number, &action, &old) ? SIG_ERR : old.sa_handler;
}

int kill(pid_t process, int number) { return __check(__sys_call(SYS_kill, process, number, 0, 0)); }
