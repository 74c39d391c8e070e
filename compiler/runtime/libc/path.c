/* The commonest calls on paths, and the working directory. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "internal.h"

int remove(const char *path) {
  int result = __sys_unlink(path);
  return __check(result == -EISDIR ? __sys_call(SYS_rmdir, (long)path, 0, 0, 0) : result);
}

int access(const char *path, int mode) {
  return __check(__sys_call(SYS_access, (long)path, mode, 0, 0));
}

int mkdir(const char *path, mode_t mode) {
  return __check(__sys_call(SYS_mkdir, (long)path, mode, 0, 0));
}

char *getcwd(char *buffer, size_t room) {
  char *path = buffer;
  if (buffer && !room) {
    errno = EINVAL;
    return NULL;
  }
  if (!room) room = PATH_MAX;
  if (!buffer) path = malloc(room);
  if (!path || __check(__sys_call(SYS_getcwd, (long)path, room, 0, 0)) >= 0) return path;
  if (!buffer) free(path);
  return NULL;
}
