/* Replacing the process with another program. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "internal.h"

int execve(const char *path, char *const *arguments, char *const *environment) {
  return __check(__sys_call(SYS_execve, (int)path, (int)arguments, (int)environment, 0));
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
