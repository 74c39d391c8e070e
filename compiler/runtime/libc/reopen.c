/* freopen. */
#include <sys/syscall.h>
#include "stream.h"

/* The stream keeps its descriptor, which child processes inherit. A script has no dup2, but it
   gives out the lowest free number. */
static int open_in_place_of(int old, const char *path, const char *mode, int *flags) {
#ifdef __sprout_script__
  __sys_close(old);
  return __stream_open_file(path, mode, flags);
#else
  int fd = __stream_open_file(path, mode, flags);
  if (old < 0 || fd == old) return fd;
  if (fd >= 0 && __sys_call(SYS_dup2, fd, old, 0, 0) >= 0) {
    __sys_close(fd);
    return old;
  }
  __sys_close(old);
  return fd;
#endif
}

FILE *freopen(const char *path, const char *mode, FILE *stream) {
  int flags, fd, allocated = stream->flags & STREAM_ALLOCATED, was_open = stream->flags != 0;
  fflush(stream);
  if (!path) {
    /* Only the mode is to change. Text and binary are alike, and the direction must stay. */
    if (stream->flags & (*mode == 'r' ? STREAM_READS : STREAM_WRITES)) return stream;
    errno = EBADF;
    return NULL;
  }
  __stream_release(stream);
  stream->flags = allocated;
  fd = stream->fd = open_in_place_of(was_open ? stream->fd : -1, path, mode, &flags);
  if (fd < 0) return NULL;
  stream->flags |= flags;
  return stream;
}
