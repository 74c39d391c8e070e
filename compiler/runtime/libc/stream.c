/* Opening, closing and positioning streams. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include "stream.h"

/* The stream flags for a mode such as "rb+", or 0 with errno set. */
static int stream_flags_for(const char *mode) {
  int flags = strchr(mode, '+') ? STREAM_READS | STREAM_WRITES : 0;
  if (*mode == 'r') return flags | STREAM_READS;
  if (*mode == 'w') return flags | STREAM_WRITES;
  if (*mode == 'a') return flags | STREAM_WRITES | STREAM_APPENDS;
  errno = EINVAL;
  return 0;
}

int __stream_open_file(const char *path, const char *mode, int *flags) {
  int access = strchr(mode, '+') ? O_RDWR : *mode == 'r' ? O_RDONLY : O_WRONLY;
  *flags = stream_flags_for(mode);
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

FILE *fdopen(int fd, const char *mode) {
  int flags = stream_flags_for(mode);
  if (fd < 0) errno = EBADF;
  return flags && fd >= 0 ? __stream_create(fd, flags) : NULL;
}

int fclose(FILE *stream) {
  int result = fflush(stream);
  __stream_release(stream);
  if (__check(__sys_close(stream->fd))) result = EOF;
  if (stream->flags & STREAM_ALLOCATED) free(stream);
  else stream->flags = 0;
  return result;
}

long ftell(FILE *stream) {
  int lead = __stream_lead(stream);
  int at_end = stream->flags & STREAM_APPENDS && (lead > 0 || !(stream->flags & STREAM_READS));
  long position = __check(__sys_lseek(stream->fd, 0, at_end ? SEEK_END : SEEK_CUR));
  return position < 0 ? -1 : position + lead;
}

int fseek(FILE *stream, long offset, int whence) {
  if (fflush(stream)) return -1;
  if (whence == SEEK_CUR) offset += __stream_lead(stream);
  if (__check(__sys_lseek(stream->fd, offset, whence)) < 0) return -1;
  __stream_discard_input(stream);
  stream->flags &= ~STREAM_AT_END;
  return 0;
}

int fseeko(FILE *stream, off_t offset, int whence) { return fseek(stream, offset, whence); }

off_t ftello(FILE *stream) { return ftell(stream); }

int fgetpos(FILE *stream, fpos_t *position) {
  position->__offset = ftell(stream);
  return position->__offset < 0 ? -1 : 0;
}

int fsetpos(FILE *stream, const fpos_t *position) {
  return fseek(stream, position->__offset, SEEK_SET);
}

void rewind(FILE *stream) {
  fseek(stream, 0, SEEK_SET);
  clearerr(stream);
}

void clearerr(FILE *stream) { stream->flags &= ~(STREAM_AT_END | STREAM_FAILED); }

int feof(FILE *stream) { return (stream->flags & STREAM_AT_END) != 0; }

int ferror(FILE *stream) { return (stream->flags & STREAM_FAILED) != 0; }

int fileno(FILE *stream) { return stream->fd; }

void setbuf(FILE *stream, char *buffer) {
  setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}
