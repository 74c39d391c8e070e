/* Opening, closing and positioning streams. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include "stream.h"

int (*__read_memory)(FILE *stream, void *bytes, size_t count);
int (*__write_memory)(FILE *stream, const void *bytes, size_t count);
off_t (*__seek_memory)(FILE *stream, off_t offset, int whence);

int __stream_flags_for(const char *mode) {
  int flags = strchr(mode, '+') ? STREAM_READS | STREAM_WRITES : 0;
  if (*mode == 'r') return flags | STREAM_READS;
  if (*mode == 'w') return flags | STREAM_WRITES;
  if (*mode == 'a') return flags | STREAM_WRITES | STREAM_APPENDS;
  errno = EINVAL;
  return 0;
}

int __stream_open_file(const char *path, const char *mode, int *flags) {
  int access = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
  *flags = __stream_flags_for(mode);
  if (!*flags) return -1;
  if (*mode != 'r') access |= O_CREAT | (*mode == 'a' ? O_APPEND : O_TRUNC);
  if (*mode != 'r' && strchr(mode, 'x')) access |= O_EXCL;
  if (strchr(mode, 'e')) access |= O_CLOEXEC;
#ifdef __sprout_script__
  if (*flags & STREAM_READS && strchr(mode, 'b') && !__host_reads_binary()) return __fail(ENOTSUP);
#endif
  return __check(__sys_open(path, access, 0666));
}

FILE *__stream_create(int fd, int flags) {
  FILE *stream = calloc(1, sizeof(FILE));
  if (!stream) return NULL;
  stream->fd = fd;
  stream->flags = flags | STREAM_ALLOCATED;
  return stream;
}

FILE *fopen(const char *path, const char *mode) {
  int flags, fd = __stream_open_file(path, mode, &flags);
  FILE *stream;
  if (fd < 0) return NULL;
  stream = __stream_create(fd, flags);
  if (!stream) __sys_close(fd);
  return stream;
}

int __stream_adopt(int fd, int flags) {
  int present = __check(__sys_file_flags(fd)), access = present & O_ACCMODE;
  if (present < 0) return -1;
  if ((flags & STREAM_READS && access == O_WRONLY) || (flags & STREAM_WRITES && access == O_RDONLY))
    return __fail(EINVAL);
  if (!(flags & STREAM_APPENDS) || present & O_APPEND) return 0;
#ifdef __sprout_script__
  __sys_seek(fd, 0, SEEK_END);
  return 0;
#else
  return __check(__sys_call(SYS_fcntl64, fd, F_SETFL, present | O_APPEND, 0));
#endif
}

FILE *fdopen(int fd, const char *mode) {
  int flags = __stream_flags_for(mode);
  return flags && !__stream_adopt(fd, flags) ? __stream_create(fd, flags) : NULL;
}

int fclose(FILE *stream) {
  int result = fflush(stream);
  __stream_release(stream);
  if (!IS_IN_MEMORY(stream) && __check(__sys_close(stream->fd))) result = EOF;
  if (stream->flags & STREAM_ALLOCATED) free(stream);
  else stream->flags = 0;
  return result;
}

off_t __stream_seek(FILE *stream, off_t offset, int whence) {
  if (IS_IN_MEMORY(stream)) return __seek_memory(stream, offset, whence);
  return __sys_seek(stream->fd, offset, whence);
}

off_t __stream_position(FILE *stream) {
  int lead = __stream_lead(stream);
  int at_end = stream->flags & STREAM_APPENDS && (lead > 0 || !(stream->flags & STREAM_READS));
  off_t position = __stream_seek(stream, 0, at_end ? SEEK_END : SEEK_CUR);
  return position < 0 ? __fail(-position) : position + lead;
}

int __stream_move(FILE *stream, off_t offset, int whence) {
  if (whence < SEEK_SET || whence > SEEK_END) return __fail(EINVAL);
  if (fflush(stream)) return -1;
  if (whence == SEEK_CUR) offset += __stream_lead(stream);
  offset = __stream_seek(stream, offset, whence);
  if (offset < 0) return __fail(-offset);
  __stream_discard_input(stream);
  stream->flags &= ~STREAM_AT_END;
  return 0;
}

long ftell(FILE *stream) {
  off_t position = __stream_position(stream);
  return position == (long)position ? position : __fail(EOVERFLOW);
}

int fseek(FILE *stream, long offset, int whence) { return __stream_move(stream, offset, whence); }

int ferror(FILE *stream) { return (stream->flags & STREAM_FAILED) != 0; }
