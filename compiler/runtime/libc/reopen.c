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
    flags = __stream_flags_for(mode);
    if (!flags) return NULL;
    if (!__stream_adopt(stream->fd, flags)) {
      /* What was read ahead from a pipe must stay. */
      stream->flags = (stream->flags & ~(STREAM_READS | STREAM_WRITES | STREAM_APPENDS)) | flags;
      clearerr(stream);
      return stream;
    }
#ifdef __sprout_script__
    errno = EBADF;
    return NULL;
#else
    /* The descriptor does not allow the new mode, but its file may. */
    static char entry[sizeof "/proc/self/fd/-2147483648"];
    if (errno == EBADF) return NULL;
    sprintf(entry, "/proc/self/fd/%d", stream->fd);
    path = entry;
#endif
  }
  __stream_release(stream);
  stream->flags = allocated;
  fd = stream->fd = open_in_place_of(was_open ? stream->fd : -1, path, mode, &flags);
  if (fd < 0) return NULL;
  stream->flags |= flags;
  return stream;
}
