// not on sh, awk: these calls need a kernel
/* A blocked signal waits, and siglongjmp out of its handler restores the mask. */
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static sigjmp_buf escape;

static void leave(int number, siginfo_t *about, void *context) {
  (void)context;
  siglongjmp(escape, number == about->si_signo ? 2 : 3);
}

int main(void) {
  struct sigaction action;
  sigset_t set;
  memset(&action, 0, sizeof action);
  action.sa_sigaction = leave;
  action.sa_flags = SA_SIGINFO;
  sigaction(SIGUSR2, &action, NULL);
  switch (sigsetjmp(escape, 1)) {
    case 0:
      sigemptyset(&set);
      sigaddset(&set, SIGUSR2);
      sigprocmask(SIG_BLOCK, &set, NULL);
      raise(SIGUSR2);
      sigpending(&set);
      printf("pending %d\n", sigismember(&set, SIGUSR2));
      sigprocmask(SIG_UNBLOCK, &set, NULL);
      break;
    case 2:
      sigprocmask(SIG_BLOCK, NULL, &set);
      printf("blocked %d\n", sigismember(&set, SIGUSR2));
  }
  return 0;
}
// germ: refuses never defined: __save_signal_mask
