/* The POSIX file calls that every target has. All output leaves through sprout_write. */
#include <fcntl.h>
#include <stdarg.h>
#include <unistd.h>
#include "internal.h"

int sprout_default_write(int fd, const void *bytes, size_t count) {
  return __check(__sys_write(fd, bytes, count));
}

__attribute__((weak)) int sprout_write(int fd, const void *bytes, size_t count) {
  return sprout_default_write(fd, bytes, count);
}

int open(const char *path, int flags, ...) {
  va_list arguments;
  int mode = 0;
  if (flags & O_CREAT) {
    va_start(arguments, flags);
    mode = va_arg(arguments, int);
    va_end(arguments);
  }
  return __check(__sys_open(path, flags, mode));
}

ssize_t read(int fd, void *bytes, size_t count) { return __check(__sys_read(fd, bytes, count)); }

ssize_t write(int fd, const void *bytes, size_t count) { return sprout_write(fd, bytes, count); }

int close(int fd) { return __check(__sys_close(fd)); }

off_t lseek(int fd, off_t offset, int whence) {
  offset = __sys_seek(fd, offset, whence);
  return offset < 0 ? __fail(-offset) : offset;
}

int unlink(const char *path) { return __check(__sys_unlink(path)); }
