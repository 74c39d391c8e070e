/* freopen. */
#include <sys/syscall.h>
#include "stream.h"

FILE *freopen(const char *path, const char *mode, FILE *stream) {
  int flags, fd, allocated = stream->flags & STREAM_ALLOCATED, was_open = stream->flags != 0;
  fflush(stream);
  if (!path) {
    /* Only the mode is to change. Text and binary are alike, and the direction must stay. */
    if (stream->flags & (*mode == 'r' ? STREAM_READS : STREAM_WRITES)) return stream;
    errno = EBADF;
    return NULL;
  }
  fd = __stream_open_file(path, mode, &flags);
  __stream_release(stream);
  stream->flags = allocated;
  /* Where the host can, the stream keeps its descriptor, which child processes inherit. */
  if (fd >= 0 && was_open && __sys_call(SYS_dup2, fd, stream->fd, 0, 0) >= 0) {
    if (fd != stream->fd) __sys_close(fd);
  } else {
    if (was_open) __sys_close(stream->fd);
    stream->fd = fd;
  }
  if (fd < 0) return NULL;
  stream->flags |= flags;
  return stream;
}
