/* The state and position of streams, beyond what the core needs. */
#include "stream.h"

off_t ftello(FILE *stream) { return __stream_position(stream); }

int fseeko(FILE *stream, off_t offset, int whence) { return __stream_move(stream, offset, whence); }

int fgetpos(FILE *stream, fpos_t *position) {
  position->__offset = __stream_position(stream);
  return position->__offset < 0 ? -1 : 0;
}

int fsetpos(FILE *stream, const fpos_t *position) {
  return __stream_move(stream, position->__offset, SEEK_SET);
}

void rewind(FILE *stream) {
  fseek(stream, 0, SEEK_SET);
  clearerr(stream);
}

void clearerr(FILE *stream) { stream->flags &= ~(STREAM_AT_END | STREAM_FAILED); }

int feof(FILE *stream) { return (stream->flags & STREAM_AT_END) != 0; }

int fileno(FILE *stream) { return stream->fd < 0 ? __fail(EBADF) : stream->fd; }

void setbuf(FILE *stream, char *buffer) {
  setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}
