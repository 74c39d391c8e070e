/* Replacing the process with another program. */
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "internal.h"

int execve(const char *path, char *const *arguments, char *const *environment) {
  return __check(__sys_call(SYS_execve, (long)path, (long)arguments, (long)environment, 0));
}

int execv(const char *path, char *const *arguments) { return execve(path, arguments, environ); }

int execvp(const char *name, char *const *arguments) {
  const char *folders = getenv("PATH");
  char path[PATH_MAX];
  int error = ENOENT;
  size_t length;
  if (!*name || strchr(name, '/')) return execv(name, arguments);
  if (!folders) folders = "/bin:/usr/bin";
  for (;; folders += length + 1) {
    length = strcspn(folders, ":");
    if (length + strlen(name) + 2 <= sizeof path) {
      memcpy(path, folders, length);
      path[length] = '/';
      strcpy(path + length + (length != 0), name);
      execv(path, arguments);
      if (errno == EACCES) error = EACCES;
      else if (errno != ENOENT && errno != ENOTDIR) return -1;
    }
    if (!folders[length]) return __fail(error);
  }
}

/* Gathers the arguments of execl or execlp. It returns only on failure. */
static int exec_list(int (*run)(const char *, char *const *), const char *path, const char *first,
                     va_list rest) {
  size_t count = 1;
  char **arguments;
  /* Variable arguments already lie in memory as an array. */
  while (first && ((char **)rest)[count++ - 1]) continue;
  arguments = malloc(count * sizeof *arguments);
  if (!arguments) return -1;
  arguments[0] = (char *)first;
  memcpy(arguments + 1, rest, (count - 1) * sizeof *arguments);
  run(path, arguments);
  free(arguments);
  return -1;
}

int execl(const char *path, const char *first, ...) {
  va_list rest;
  va_start(rest, first);
  exec_list(execv, path, first, rest);
  va_end(rest);
  return -1;
}

int execlp(const char *name, const char *first, ...) {
  va_list rest;
  va_start(rest, first);
  exec_list(execvp, name, first, rest);
  va_end(rest);
  return -1;
}
