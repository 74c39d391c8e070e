/* Reading and writing blocks and strings. */
#include <string.h>
#include "stream.h"

size_t fread(void *items, size_t size, size_t count, FILE *stream) {
  return size ? __stream_read(stream, items, size * count, EOF) / size : 0;
}

size_t fwrite(const void *items, size_t size, size_t count, FILE *stream) {
  size_t written = __stream_write(stream, items, size * count);
  if (__stream_deliver(stream) || !size) return 0;
  return written == size * count ? count : written / size;
}

int fputs(const char *text, FILE *stream) {
  size_t length = strlen(text);
  return fwrite(text, 1, length, stream) == length ? 1 : EOF;
}
