/* Waiting for child processes. */
#ifndef _SYS_WAIT_H
#define _SYS_WAIT_H

#include <sys/types.h>

#define WNOHANG 1
#define WUNTRACED 2
#define WEXITSTATUS(status) (((status) >> 8) & 255)
#define WTERMSIG(status) ((status) & 127)
#define WSTOPSIG(status) WEXITSTATUS(status)
#define WIFEXITED(status) (WTERMSIG(status) == 0)
#define WIFSIGNALED(status) ((((status) + 1) & 127) > 1)
#define WIFSTOPPED(status) (((status) & 255) == 127)

pid_t wait(int *);
pid_t waitpid(pid_t, int *, int);

#endif
