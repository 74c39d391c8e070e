/* How a program on Linux aborts. */
#include <signal.h>
#include <sprout/system.h>
#include <sys/syscall.h>

/* The program's handler gets one turn; then the default action is put back. */
void __sys_abort(void) {
  static struct sigaction default_action;
  int process = __sys_call(SYS_getpid, 0, 0, 0, 0);
  sigset_t only_abort;
  only_abort.__bits[0] = 1 << (SIGABRT - 1);
  only_abort.__bits[1] = 0;
  __sys_call(SYS_rt_sigprocmask, SIG_UNBLOCK, (long)&only_abort, 0, sizeof(sigset_t));
  __sys_call(SYS_kill, process, SIGABRT, 0, 0);
  __sys_call(SYS_rt_sigaction, SIGABRT, (long)&default_action, 0, sizeof(sigset_t));
  __sys_call(SYS_kill, process, SIGABRT, 0, 0);
  __sys_exit(128 + SIGABRT);
}
