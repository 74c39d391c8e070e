/* The file calls of every target that the core does without. */
#include <fcntl.h>
#include <unistd.h>
#include "internal.h"

int creat(const char *path, mode_t mode) {
  return __check(__sys_open(path, O_WRONLY | O_CREAT | O_TRUNC, mode));
}

int isatty(int fd) {
  if (__sys_is_terminal(fd)) return 1;
  errno = __sys_file_flags(fd) < 0 ? EBADF : ENOTTY;
  return 0;
}
