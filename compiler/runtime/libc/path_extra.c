/* Common calls on paths that the core does without. */
#include <stdio.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>
#include "internal.h"

int rename(const char *from, const char *to) {
  return __check(__sys_call(SYS_rename, (long)from, (long)to, 0, 0));
}

int chmod(const char *path, mode_t mode) {
  return __check(__sys_call(SYS_chmod, (long)path, mode, 0, 0));
}

int chdir(const char *path) { return __check(__sys_call(SYS_chdir, (long)path, 0, 0, 0)); }
