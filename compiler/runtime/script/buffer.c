/* Streams for scripts. The host does the buffering, so a stream holds only what was pushed back.
   Its `reading` is set while a byte can come straight from the host. `room` is how many may go
   straight to it before the stream asks whether any have been lost, as a full buffer would. */
#include "../libc/stream.h"
#include "host.h"

enum { STREAM_UNBUFFERED = STREAM_FIRST_PRIVATE_FLAG, STREAM_ROOM = 4000 };

FILE __stdin = {.fd = 0, .flags = STREAM_READS};
FILE __stdout = {.fd = 1, .flags = STREAM_WRITES};
FILE __stderr = {.fd = 2, .flags = STREAM_WRITES | STREAM_UNBUFFERED};

/* Notes `result` if it is an error. Returns 0 or EOF. */
static int stream_check(FILE *stream, int result) {
  if (result >= 0) return 0;
  errno = -result;
  stream->flags |= STREAM_FAILED;
  return EOF;
}

static int stream_start_reading(FILE *stream) {
  if (stream_check(stream, stream->flags & STREAM_READS ? __host_can(stream->fd, 0) : -EBADF))
    return EOF;
  stream->reading = !(stream->flags & STREAM_AT_END);
  return stream->reading ? 0 : EOF;
}

static int stream_stop_reading(FILE *stream, int result) {
  stream->reading = 0;
  if (result == HOST_END) stream->flags |= STREAM_AT_END;
  else stream_check(stream, result);
  return EOF;
}

static int stream_get_from_memory(FILE *stream) {
  unsigned char byte;
  if (!(stream->flags & STREAM_READS)) return stream_check(stream, -EBADF);
  return __read_memory(stream, &byte, 1) ? byte : stream_stop_reading(stream, HOST_END);
}

int fgetc(FILE *stream) {
  int byte;
  if (!stream->reading) {
    if (stream->pushed_count) return stream->pushed[--stream->pushed_count];
    if (IS_IN_MEMORY(stream)) return stream_get_from_memory(stream);
    if (stream_start_reading(stream)) return EOF;
  }
  byte = __host_get(stream->fd);
  return byte >= 0 ? byte : stream_stop_reading(stream, byte);
}

int ungetc(int c, FILE *stream) {
  if (c == EOF || !(stream->flags & STREAM_READS) || stream->pushed_count == sizeof stream->pushed)
    return EOF;
  stream->reading = 0;
  stream->flags &= ~STREAM_AT_END;
  return stream->pushed[stream->pushed_count++] = c;
}

size_t __stream_read(FILE *stream, void *bytes, size_t count, int last) {
  unsigned char *to = bytes;
  while (count) {
    int taken = 1;
    if (last == EOF && stream->reading) {
      taken = __sys_read(stream->fd, to, count);
      if (taken <= 0) {
        stream_stop_reading(stream, taken ? taken : HOST_END);
        break;
      }
    } else {
      int byte = fgetc(stream);
      if (byte == EOF) break;
      *to = byte;
      if (byte == last) count = 1;
    }
    to += taken;
    count -= taken;
  }
  return to - (unsigned char *)bytes;
}

static size_t stream_write_past_host(FILE *stream, const char *bytes, size_t count) {
  size_t sent = 0;
  while (sent < count) {
    int written = IS_IN_MEMORY(stream) ? __write_memory(stream, bytes + sent, count - sent)
                                       : sprout_write(stream->fd, bytes + sent, count - sent);
    if (written <= 0) {
      stream->flags |= STREAM_FAILED;
      break;
    }
    sent += written;
  }
  return sent;
}

size_t __stream_write(FILE *stream, const void *bytes, size_t count) {
  if (stream->room <= 0) {
    if (stream_check(stream, stream->flags & STREAM_WRITES ? 0 : -EBADF)) return 0;
    if (__write_is_hooked() || IS_IN_MEMORY(stream))
      return stream_write_past_host(stream, bytes, count);
    if (stream_check(stream, __host_can(stream->fd, 1))) return 0;
    stream->room = stream->flags & STREAM_UNBUFFERED ? 0 : STREAM_ROOM;
  }
  stream->room -= count;
  __host_write(stream->fd, bytes, count);
  return count;
}

int __stream_deliver(FILE *stream) {
  if (__write_is_hooked()) return 0;
  return stream->room > 0 ? 0 : fflush(stream);
}

static int stream_put_slowly(int c, FILE *stream) {
  unsigned char byte = c;
  return __stream_write(stream, &byte, 1) && !__stream_deliver(stream) ? byte : EOF;
}

int fputc(int c, FILE *stream) {
  if (stream->room <= 1) return stream_put_slowly(c, stream);
  stream->room--;
  __host_put(stream->fd, c &= 255);
  return c;
}

int fflush(FILE *stream) {
  if (!stream) return __check(__host_flush(HOST_ALL));
  if (IS_IN_MEMORY(stream)) return 0;
  return stream->flags & STREAM_WRITES ? stream_check(stream, __host_flush(stream->fd)) : 0;
}

int __stream_lead(FILE *stream) { return -stream->pushed_count; }

void __stream_discard_input(FILE *stream) { stream->pushed_count = 0; }

void __stream_release(FILE *stream) { stream->reading = stream->room = stream->pushed_count = 0; }

/* A line-buffered stream is sent on after each call too. */
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
  (void)buffer;
  (void)size;
  if (mode < _IOFBF || mode > _IONBF) return __fail(EINVAL);
  stream->room = 0;
  stream->flags &= ~STREAM_UNBUFFERED;
  if (mode != _IOFBF) stream->flags |= STREAM_UNBUFFERED;
  return 0;
}
