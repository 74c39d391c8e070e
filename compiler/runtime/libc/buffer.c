/* The buffering of streams. A buffer holds either input or output. Even an unbuffered stream
   has one, emptied at the end of each call, so that one fprintf is one write. */
#include <stdlib.h>
#include <string.h>
#include "stream.h"

enum {
  STREAM_UNBUFFERED = STREAM_FIRST_PRIVATE_FLAG,
  STREAM_BY_LINE = STREAM_FIRST_PRIVATE_FLAG * 2,
  STREAM_MODE_CHOSEN = STREAM_FIRST_PRIVATE_FLAG * 4,
  STREAM_WRITING = STREAM_FIRST_PRIVATE_FLAG * 8,
  STREAM_LINE_WAITING = STREAM_FIRST_PRIVATE_FLAG * 16
};

/* Each buffer has this many spare bytes in front, for ungetc. */
#define STREAM_PUSH_BACK 8

FILE __stdin = {0, STREAM_READS, 0, 0, 0, 0, 0, 0, 0, 0};
FILE __stdout = {1, STREAM_WRITES, 0, 0, 0, 0, 0, 0, 0, 0};
FILE __stderr = {2, STREAM_WRITES | STREAM_UNBUFFERED | STREAM_MODE_CHOSEN, 0, 0, 0, 0, 0, 0, 0, 0};

/* The standard streams never allocate, so an allocation hook may print. */
static unsigned char standard_buffers[3][STREAM_PUSH_BACK + BUFSIZ];
static FILE *buffered_streams;

static int stream_failure(FILE *stream) {
  stream->flags |= STREAM_FAILED;
  return EOF;
}

/* Input streams too, so that the next reader of a shared file starts where this one stopped. */
static void flush_at_exit(void) {
  FILE *stream;
  for (stream = buffered_streams; stream; stream = stream->next)
    if (!IS_IN_MEMORY(stream)) fflush(stream);
}

static int stream_attach_buffer(FILE *stream) {
  unsigned char *memory;
  if (stream->flags & STREAM_ALLOCATED) memory = malloc(STREAM_PUSH_BACK + BUFSIZ);
  else memory = standard_buffers[stream == stdin ? 0 : stream == stdout ? 1 : 2];
  if (!memory) return stream_failure(stream);
  stream->buffer = stream->read_at = stream->read_end = memory + STREAM_PUSH_BACK;
  if (!(stream->flags & STREAM_MODE_CHOSEN) && __sys_is_terminal(stream->fd))
    stream->flags |= STREAM_BY_LINE;
  stream->link = &buffered_streams;
  stream->next = buffered_streams;
  if (stream->next) stream->next->link = &stream->next;
  buffered_streams = stream;
  __flush_streams = flush_at_exit;
  return 0;
}

void __stream_release(FILE *stream) {
  if (!stream->buffer) return;
  *stream->link = stream->next;
  if (stream->next) stream->next->link = stream->link;
  if (stream->flags & STREAM_ALLOCATED) free(stream->buffer - STREAM_PUSH_BACK);
  stream->buffer = stream->read_at = stream->read_end = NULL;
}

static size_t stream_send(FILE *stream, const unsigned char *bytes, size_t count) {
  size_t sent = 0;
  while (sent < count) {
    int written = IS_IN_MEMORY(stream) ? __write_memory(stream, bytes + sent, count - sent)
                                       : sprout_write(stream->fd, bytes + sent, count - sent);
    if (written <= 0) {
      stream_failure(stream);
      break;
    }
    sent += written;
  }
  return sent;
}

/* The buffer counts as empty before the hook runs, as the hook may end the program. */
static int stream_stop_writing(FILE *stream) {
  size_t waiting = stream->write_at - stream->buffer;
  if (!(stream->flags & STREAM_WRITING)) return 0;
  stream->flags &= ~(STREAM_WRITING | STREAM_LINE_WAITING);
  stream->write_at = stream->write_end = NULL;
  return stream_send(stream, stream->buffer, waiting) == waiting ? 0 : EOF;
}

void __stream_discard_input(FILE *stream) { stream->read_at = stream->read_end = stream->buffer; }

int __stream_lead(FILE *stream) {
  if (stream->flags & STREAM_WRITING) return stream->write_at - stream->buffer;
  return stream->read_at - stream->read_end;
}

int fflush(FILE *stream) {
  int result = 0;
  if (!stream) {
    for (stream = buffered_streams; stream; stream = stream->next)
      result |= stream_stop_writing(stream);
    return result;
  }
  /* Input that was read ahead goes back to the file, unless that is a pipe or a terminal. */
  if (stream->read_at != stream->read_end &&
      __stream_seek(stream, __stream_lead(stream), SEEK_CUR) >= 0)
    __stream_discard_input(stream);
  return stream_stop_writing(stream);
}

/* Checks that the stream goes in the direction asked for, and gives it a buffer. */
static int stream_prepare(FILE *stream, int direction) {
  if (!(stream->flags & direction)) {
    errno = EBADF;
    return stream_failure(stream);
  }
  return stream->buffer ? 0 : stream_attach_buffer(stream);
}

static int stream_start_writing(FILE *stream) {
  if (stream_prepare(stream, STREAM_WRITES) || fflush(stream)) return EOF;
  __stream_discard_input(stream);
  stream->flags |= STREAM_WRITING | (__streams_are_finished ? STREAM_UNBUFFERED : 0);
  stream->write_at = stream->write_end = stream->buffer;
  /* Only a fully buffered stream may take the short ways through fputc and __stream_write. */
  if (!(stream->flags & (STREAM_UNBUFFERED | STREAM_BY_LINE))) stream->write_end += BUFSIZ;
  return 0;
}

static size_t stream_write_slowly(FILE *stream, const unsigned char *bytes, size_t count) {
  size_t room = 0;
  if (stream->flags & STREAM_WRITING) room = stream->buffer + BUFSIZ - stream->write_at;
  if (count > room && stream_start_writing(stream)) return 0;
  if (count >= BUFSIZ && count > room) return stream_send(stream, bytes, count);
  memcpy(stream->write_at, bytes, count);
  stream->write_at += count;
  if (stream->flags & STREAM_BY_LINE && memchr(bytes, '\n', count))
    stream->flags |= STREAM_LINE_WAITING;
  return count;
}

size_t __stream_write(FILE *stream, const void *bytes, size_t count) {
  unsigned char *at = stream->write_at;
  if (stream->write_end - at < (ssize_t)count) return stream_write_slowly(stream, bytes, count);
  stream->write_at = at + count;
  memcpy(at, bytes, count);
  return count;
}

int __stream_deliver(FILE *stream) {
  if (!(stream->flags & (STREAM_UNBUFFERED | STREAM_LINE_WAITING))) return 0;
  return stream_stop_writing(stream);
}

static int stream_put_slowly(int c, FILE *stream) {
  unsigned char byte = c;
  return stream_write_slowly(stream, &byte, 1) && !__stream_deliver(stream) ? byte : EOF;
}

int fputc(int c, FILE *stream) {
  if (stream->write_at >= stream->write_end) return stream_put_slowly(c, stream);
  return *stream->write_at++ = c;
}

/* Reads once into `bytes`, or into the buffer if that is NULL. Returns 0 at the end or on error. */
static int stream_receive(FILE *stream, unsigned char *bytes, size_t count) {
  int received;
  if (stream_prepare(stream, STREAM_READS) || stream_stop_writing(stream)) return 0;
  if (stream->flags & STREAM_AT_END) return 0;
  /* A prompt appears before the program waits for its answer. */
  if (stream->flags & (STREAM_UNBUFFERED | STREAM_BY_LINE)) stream_stop_writing(stdout);
  if (!bytes) count = stream->flags & STREAM_UNBUFFERED ? 1 : BUFSIZ;
  if (IS_IN_MEMORY(stream)) received = __read_memory(stream, bytes ? bytes : stream->buffer, count);
  else received = __check(__sys_read(stream->fd, bytes ? bytes : stream->buffer, count));
  __stream_discard_input(stream);
  if (received <= 0) {
    stream->flags |= received ? STREAM_FAILED : STREAM_AT_END;
    return 0;
  }
  if (!bytes) stream->read_end += received;
  return received;
}

int fgetc(FILE *stream) {
  if (stream->read_at == stream->read_end && !stream_receive(stream, NULL, 0)) return EOF;
  return *stream->read_at++;
}

int ungetc(int c, FILE *stream) {
  if (c == EOF || stream_prepare(stream, STREAM_READS) || stream_stop_writing(stream)) return EOF;
  if (stream->read_at == stream->buffer - STREAM_PUSH_BACK) return EOF;
  stream->flags &= ~STREAM_AT_END;
  return *--stream->read_at = c;
}

size_t __stream_read(FILE *stream, void *bytes, size_t count, int last) {
  unsigned char *to = bytes, *found = NULL;
  while (count && !found) {
    size_t taken = stream->read_end - stream->read_at;
    if (taken) {
      if (taken > count) taken = count;
      if (last != EOF) found = memchr(stream->read_at, last, taken);
      if (found) taken = found + 1 - stream->read_at;
      memcpy(to, stream->read_at, taken);
      stream->read_at += taken;
    } else if (last == EOF && (count >= BUFSIZ || stream->flags & STREAM_UNBUFFERED)) {
      taken = stream_receive(stream, to, count);
      if (!taken) break;
    } else if (!stream_receive(stream, NULL, 0)) {
      break;
    }
    to += taken;
    count -= taken;
  }
  return to - (unsigned char *)bytes;
}

/* The standard lets the library keep to its own buffer, and it does. */
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
  (void)buffer;
  (void)size;
  if (mode < _IOFBF || mode > _IONBF) return __fail(EINVAL);
  if (stream_stop_writing(stream)) return EOF;
  stream->flags &= ~(STREAM_UNBUFFERED | STREAM_BY_LINE);
  stream->flags |= STREAM_MODE_CHOSEN;
  if (mode != _IOFBF) stream->flags |= mode == _IOLBF ? STREAM_BY_LINE : STREAM_UNBUFFERED;
  return 0;
}
