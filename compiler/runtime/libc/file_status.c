/* Reading the status of a file, and setting its times. */
#include <sys/stat.h>
#include <sys/time.h>
#include <utime.h>
#include "kernel.h"

int stat(const char *path, struct stat *status) {
  return __check(__sys_status(AT_FDCWD, path, 0, status));
}

int lstat(const char *path, struct stat *status) {
  return __check(__sys_status(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, status));
}

int fstat(int fd, struct stat *status) {
  return __check(fd < 0 ? -EBADF : __sys_status(fd, "", AT_EMPTY_PATH, status));
}

int fstatat(int folder, const char *path, struct stat *status, int flags) {
  return __check(__sys_status(folder, path, flags, status));
}

int utimensat(int folder, const char *path, const struct timespec *times, int flags) {
  return __check(path ? __sys_set_times(folder, path, flags, times) : -EINVAL);
}

int futimens(int fd, const struct timespec *times) {
  return __check(fd < 0 ? -EBADF : __sys_set_times(fd, NULL, 0, times));
}

static int set_microseconds(int folder, const char *path, int flags, const struct timeval *times) {
  struct timespec exact[2];
  int i;
  for (i = 0; times && i < 2; i++) {
    if (times[i].tv_usec < 0 || times[i].tv_usec > 999999) return __fail(EINVAL);
    exact[i].tv_sec = times[i].tv_sec;
    exact[i].tv_nsec = times[i].tv_usec * 1000;
  }
  return __check(__sys_set_times(folder, path, flags, times ? exact : NULL));
}

int utimes(const char *path, const struct timeval *times) {
  return set_microseconds(AT_FDCWD, path, 0, times);
}

int lutimes(const char *path, const struct timeval *times) {
  return set_microseconds(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, times);
}

int futimes(int fd, const struct timeval *times) {
  return fd < 0 ? __fail(EBADF) : set_microseconds(fd, NULL, 0, times);
}

int utime(const char *path, const struct utimbuf *times) {
  struct timeval both[2] = {{0, 0}, {0, 0}};
  if (times) both[0].tv_sec = times->actime, both[1].tv_sec = times->modtime;
  return set_microseconds(AT_FDCWD, path, 0, times ? both : NULL);
}
