/* The POSIX calls on files that need a kernel and that the core leaves out. */
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>
#include <utime.h>
#include "internal.h"

int dup(int fd) { return __check(__sys_call(SYS_dup, fd, 0, 0, 0)); }

int dup2(int fd, int copy) { return __check(__sys_call(SYS_dup2, fd, copy, 0, 0)); }

int pipe(int *ends) { return __check(__sys_call(SYS_pipe, (long)ends, 0, 0, 0)); }

int fsync(int fd) { return __check(__sys_call(SYS_fsync, fd, 0, 0, 0)); }

int ftruncate(int fd, off_t size) { return __check(__sys_call(SYS_ftruncate, fd, size, 0, 0)); }

int truncate(const char *path, off_t size) {
  return __check(__sys_call(SYS_truncate, (long)path, size, 0, 0));
}

int link(const char *path, const char *new_path) {
  return __check(__sys_call(SYS_link, (long)path, (long)new_path, 0, 0));
}

int symlink(const char *target, const char *path) {
  return __check(__sys_call(SYS_symlink, (long)target, (long)path, 0, 0));
}

ssize_t readlink(const char *path, char *target, size_t room) {
  return __check(__sys_call(SYS_readlink, (long)path, (long)target, room, 0));
}

int chown(const char *path, uid_t user, gid_t group) {
  return __check(__sys_call(SYS_chown32, (long)path, user, group, 0));
}

int fchown(int fd, uid_t user, gid_t group) {
  return __check(__sys_call(SYS_fchown32, fd, user, group, 0));
}

int fchmod(int fd, mode_t mode) { return __check(__sys_call(SYS_fchmod, fd, mode, 0, 0)); }

int mkfifo(const char *path, mode_t mode) {
  return __check(__sys_call(SYS_mknod, (long)path, mode | S_IFIFO, 0, 0));
}

int rmdir(const char *path) { return __check(__sys_call(SYS_rmdir, (long)path, 0, 0, 0)); }

mode_t umask(mode_t mask) { return __check(__sys_call(SYS_umask, mask, 0, 0, 0)); }

int utime(const char *path, const struct utimbuf *times) {
  return __check(__sys_call(SYS_utime, (long)path, (long)times, 0, 0));
}

int utimes(const char *path, const struct timeval *times) {
  return __check(__sys_call(SYS_utimes, (long)path, (long)times, 0, 0));
}

int fcntl(int fd, int command, ...) {
  va_list arguments;
  long argument = 0;
  va_start(arguments, command);
  if (command != F_GETFD && command != F_GETFL) argument = va_arg(arguments, long);
  va_end(arguments);
  return __check(__sys_call(SYS_fcntl64, fd, command, argument, 0));
}

ssize_t pread(int fd, void *bytes, size_t count, off_t offset) {
  if (offset < 0) return __fail(EINVAL);
  return __check(__sys_call(SYS_pread64, fd, (long)bytes, count, offset));
}

ssize_t pwrite(int fd, const void *bytes, size_t count, off_t offset) {
  if (offset < 0) return __fail(EINVAL);
  return __check(__sys_call(SYS_pwrite64, fd, (long)bytes, count, offset));
}

/* The kernel's 64-bit calls work on every file system; only i386 cannot tell a size past 2 GB. */
static int check_status(long result, const struct stat *status) {
  if (__check(result)) return -1;
#ifdef __x86_64__
  (void)status;
#else
  if (status->__size_high || status->st_size < 0) return __fail(EOVERFLOW);
#endif
  return 0;
}

int stat(const char *path, struct stat *status) {
  return check_status(__sys_call(SYS_stat64, (long)path, (long)status, 0, 0), status);
}

int lstat(const char *path, struct stat *status) {
  return check_status(__sys_call(SYS_lstat64, (long)path, (long)status, 0, 0), status);
}

int fstat(int fd, struct stat *status) {
  return check_status(__sys_call(SYS_fstat64, fd, (long)status, 0, 0), status);
}

/* Walks `rest` from the absolute path in `resolved`, in which the root is the empty string. */
static int resolve_path(char *resolved, const char *rest, int *links_left) {
  char target[PATH_MAX];
  if (*rest == '/') *resolved = 0;
  while (*(rest += strspn(rest, "/"))) {
    size_t start = strlen(resolved), length = strcspn(rest, "/");
    int found;
    if (start + length + 3 > PATH_MAX) return -ENAMETOOLONG;
    strncat(strcat(resolved, "/"), rest, length);
    rest += length;
    found = __sys_call(SYS_readlink, (long)resolved, (long)target, sizeof target - 1, 0);
    if (found < 0 && found != -EINVAL) return found;
    if (found >= 0) {
      resolved[start] = target[found] = 0;
      found = --*links_left < 0 ? -ELOOP : resolve_path(resolved, target, links_left);
      if (found) return found;
    } else if (length <= 2 && !strncmp(rest - length, "..", length)) {
      resolved[start] = 0;
      if (length == 2 && start) *strrchr(resolved, '/') = 0;
    }
  }
  return 0;
}

char *realpath(const char *path, char *result) {
  char resolved[PATH_MAX] = "";
  int links_left = 40;
  if (__check(__sys_call(SYS_access, (long)path, F_OK, 0, 0))) return NULL;
  if (*path != '/' && __check(__sys_call(SYS_getcwd, (long)resolved, PATH_MAX, 0, 0)) < 0)
    return NULL;
  if (!strcmp(resolved, "/")) *resolved = 0;
  if (__check(resolve_path(resolved, path, &links_left))) return NULL;
  if (!result) result = malloc(strlen(resolved) + 2);
  return result ? strcpy(result, *resolved ? resolved : "/") : NULL;
}
