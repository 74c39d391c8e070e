/* Replacing the process with another program. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "internal.h"

int execve(const char *path, char *const *arguments, char *const *environment) {
  return __check(__sys_call(SYS_execve, (long)path, (long)arguments, (long)environment, 0));
}

int execv(const char *path, char *const *arguments) { return execve(path, arguments, environ); }

/* A file that the kernel cannot run is a shell script. Returns -1. */
static int exec_or_interpret(const char *path, char *const *arguments) {
  const char **longer;
  size_t count = 0;
  if (execv(path, arguments) && errno != ENOEXEC) return -1;
  while (arguments[count]) count++;
  longer = calloc(count + 3, sizeof *longer);
  if (!longer) return -1;
  memcpy(longer + 1, arguments, count * sizeof *longer);
  longer[0] = "/bin/sh";
  longer[1] = path;
  execv(longer[0], (char **)longer);
  free(longer);
  return -1;
}

int execvp(const char *name, char *const *arguments) {
  const char *folders = getenv("PATH");
  char path[PATH_MAX];
  int error = ENOENT;
  size_t length;
  if (!*name || strchr(name, '/')) return exec_or_interpret(name, arguments);
  if (!folders) folders = "/bin:/usr/bin";
  for (;; folders += length + 1) {
    length = strcspn(folders, ":");
    if (length + strlen(name) + 2 <= sizeof path) {
      memcpy(path, folders, length);
      path[length] = '/';
      strcpy(path + length + (length != 0), name);
      exec_or_interpret(path, arguments);
      if (errno == EACCES) error = EACCES;
      else if (errno != ENOENT && errno != ENOTDIR) return -1;
    }
    if (!folders[length]) return __fail(error);
  }
}
