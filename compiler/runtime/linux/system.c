/* The system layer on i386 Linux. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sprout/system.h>
#include <sys/mman.h>
#include <sys/syscall.h>

int __sys_call(int number, int a, int b, int c, int d) {
  return __syscall(number, a, b, c, d, 0, 0);
}

int __sys_open(const char *path, int flags, int mode) {
  return __sys_call(SYS_open, (int)path, flags | O_LARGEFILE, mode, 0);
}

int __sys_read(int fd, void *bytes, size_t count) {
  return __sys_call(SYS_read, fd, (int)bytes, count, 0);
}

int __sys_write(int fd, const void *bytes, size_t count) {
  return __sys_call(SYS_write, fd, (int)bytes, count, 0);
}

int __sys_close(int fd) { return __sys_call(SYS_close, fd, 0, 0, 0); }

int __sys_lseek(int fd, int offset, int whence) {
  int position[2];
  int result = __syscall(SYS__llseek, fd, offset >> 31, offset, (int)position, whence, 0);
  if (result) return result;
  return position[1] || position[0] < 0 ? -EOVERFLOW : position[0];
}

int __sys_unlink(const char *path) { return __sys_call(SYS_unlink, (int)path, 0, 0, 0); }

int __sys_is_terminal(int fd) {
  enum { GET_TERMINAL_SETTINGS = 0x5401 };
  int settings[16];
  return __sys_call(SYS_ioctl, fd, GET_TERMINAL_SETTINGS, (int)settings, 0) == 0;
}

int __sys_time(long *seconds_and_microseconds) {
  return __sys_call(SYS_gettimeofday, (int)seconds_and_microseconds, 0, 0, 0);
}

/* The break gives one unbroken region; a mapping serves once something is in its way. */
void *__sys_grow(size_t size) {
  size_t start = (__sys_call(SYS_brk, 0, 0, 0, 0) + 7U) & ~7U, end = start + size;
  int access = PROT_READ | PROT_WRITE, mapped;
  if (end > start && (size_t)__sys_call(SYS_brk, end, 0, 0, 0) == end) return (void *)start;
  mapped = __syscall(SYS_mmap2, 0, size, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return mapped & 4095 ? NULL : (void *)mapped;
}

void __sys_exit(int status) {
  for (;;) __sys_call(SYS_exit_group, status, 0, 0, 0);
}

/* The program's handler gets one turn; then the default action is put back. */
void __sys_abort(void) {
  static struct sigaction default_action;
  int process = __sys_call(SYS_getpid, 0, 0, 0, 0);
  sigset_t only_abort;
  only_abort.__bits[0] = 1 << (SIGABRT - 1);
  only_abort.__bits[1] = 0;
  __sys_call(SYS_rt_sigprocmask, SIG_UNBLOCK, (int)&only_abort, 0, sizeof(sigset_t));
  __sys_call(SYS_kill, process, SIGABRT, 0, 0);
  __sys_call(SYS_rt_sigaction, SIGABRT, (int)&default_action, 0, sizeof(sigset_t));
  __sys_call(SYS_kill, process, SIGABRT, 0, 0);
  __sys_exit(128 + SIGABRT);
}
