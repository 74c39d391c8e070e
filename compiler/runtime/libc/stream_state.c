/* The functions of <stdio_ext.h>, which look into a stream. In a script the host has the buffers,
   so these see only what was pushed back. */
#include <stdio_ext.h>
#include "stream.h"

int __freadable(FILE *stream) { return (stream->flags & STREAM_READS) != 0; }

int __fwritable(FILE *stream) { return (stream->flags & STREAM_WRITES) != 0; }

int __freading(FILE *stream) {
  return !__fwritable(stream) || __stream_lead(stream) < 0 || stream->flags & STREAM_AT_END;
}

int __fwriting(FILE *stream) { return !__freadable(stream) || __stream_lead(stream) > 0; }

size_t __fbufsize(FILE *stream) {
  (void)stream;
  return BUFSIZ;
}

size_t __fpending(FILE *stream) { return __stream_lead(stream) > 0 ? __stream_lead(stream) : 0; }

size_t __freadahead(FILE *stream) { return __stream_lead(stream) < 0 ? -__stream_lead(stream) : 0; }

const char *__freadptr(FILE *stream, size_t *count) {
  *count = __freadahead(stream);
#ifdef __sprout_script__
  return NULL;
#else
  return *count ? (const char *)stream->read_at : NULL;
#endif
}

void __freadptrinc(FILE *stream, size_t count) {
  while (count--) fgetc(stream);
}

void __fpurge(FILE *stream) {
  __stream_discard_input(stream);
#ifndef __sprout_script__
  if (stream->write_at) stream->write_at = stream->buffer;
#endif
}

void __fseterr(FILE *stream) { stream->flags |= STREAM_FAILED; }

int __fsetlocking(FILE *stream, int kind) {
  (void)stream, (void)kind;
  return FSETLOCKING_BYCALLER;
}
