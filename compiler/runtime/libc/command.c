/* Running a shell command: system and popen. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "stream.h"

static const char shell[] = "/bin/sh";

static void become_shell(const char *command) {
  const char *arguments[] = {"sh", "-c", "--", command, NULL};
  __sys_call(SYS_execve, (long)shell, (long)arguments, (long)environ, 0);
  __sys_exit(127);
}

static int wait_for(int child) {
  int status, result;
  do result = __sys_call(SYS_wait4, child, (long)&status, 0, 0);
  while (result == -EINTR);
  return __check(result) < 0 ? -1 : status;
}

int system(const char *command) {
  sigset_t from_keyboard = {{1 << (SIGINT - 1) | 1 << (SIGQUIT - 1), 0}}, mask;
  sigset_t from_child = {{1 << (SIGCHLD - 1), 0}};
  struct sigaction ignore = {{SIG_IGN}, 0, NULL, {{0, 0}}}, interrupt, quit;
  int child, status = -1;
  if (!command) return __sys_call(SYS_access, (long)shell, X_OK, 0, 0) == 0;
  /* The keyboard's signals are for the command. They wait until the parent ignores them. */
  __sys_call(SYS_rt_sigprocmask, SIG_BLOCK, (long)&from_keyboard, (long)&mask, sizeof mask);
  /* A handler must not collect the command first. */
  __sys_call(SYS_rt_sigprocmask, SIG_BLOCK, (long)&from_child, 0, sizeof mask);
  child = __check(__sys_call(SYS_fork, 0, 0, 0, 0));
  if (!child) {
    __sys_call(SYS_rt_sigprocmask, SIG_SETMASK, (long)&mask, 0, sizeof mask);
    become_shell(command);
  }
  __sys_call(SYS_rt_sigaction, SIGINT, (long)&ignore, (long)&interrupt, sizeof mask);
  __sys_call(SYS_rt_sigaction, SIGQUIT, (long)&ignore, (long)&quit, sizeof mask);
  __sys_call(SYS_rt_sigprocmask, SIG_UNBLOCK, (long)&from_keyboard, 0, sizeof mask);
  if (child > 0) status = wait_for(child);
  __sys_call(SYS_rt_sigaction, SIGINT, (long)&interrupt, 0, sizeof mask);
  __sys_call(SYS_rt_sigaction, SIGQUIT, (long)&quit, 0, sizeof mask);
  __sys_call(SYS_rt_sigprocmask, SIG_SETMASK, (long)&mask, 0, sizeof mask);
  return status;
}

FILE *popen(const char *command, const char *mode) {
  int ends[2], writes = *mode == 'w', childs_fd = writes ? STDIN_FILENO : STDOUT_FILENO;
  FILE *stream;
  if (!writes && *mode != 'r') {
    errno = EINVAL;
    return NULL;
  }
  if (__check(__sys_call(SYS_pipe, (long)ends, 0, 0, 0))) return NULL;
  /* Neither this command nor a later one may hold our end open. */
  __sys_call(SYS_fcntl64, ends[writes], F_SETFD, FD_CLOEXEC, 0);
  stream = __stream_create(ends[writes], writes ? STREAM_WRITES : STREAM_READS);
  if (stream) stream->child = __check(__sys_call(SYS_fork, 0, 0, 0, 0));
  if (stream && !stream->child) {
    __sys_call(SYS_dup2, ends[!writes], childs_fd, 0, 0);
    if (ends[!writes] != childs_fd) __sys_close(ends[!writes]);
    become_shell(command);
  }
  __sys_close(ends[!writes]);
  if (stream && stream->child > 0) return stream;
  __sys_close(ends[writes]);
  free(stream);
  return NULL;
}

int pclose(FILE *stream) {
  int child = stream->child;
  fclose(stream);
  return child > 0 ? wait_for(child) : __fail(ECHILD);
}
