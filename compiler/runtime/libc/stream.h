/* Streams. buffer.c alone knows how bytes wait between the program and the system layer; the
   other files reach them through fgetc, ungetc, fputc and the functions below. */
#ifndef _LIBC_STREAM_H
#define _LIBC_STREAM_H

#include <stdio.h>
#include "internal.h"

enum {
  STREAM_READS = 1,
  STREAM_WRITES = 2,
  STREAM_APPENDS = 4,
  STREAM_AT_END = 8,
  STREAM_FAILED = 16,
  STREAM_ALLOCATED = 32, /* fclose frees the structure */
  STREAM_IN_MEMORY = 64,
  STREAM_FIRST_PRIVATE_FLAG = 128
};

struct __stream {
  int fd, flags;
  int child; /* the process that popen started */
  /* The rest belongs to buffer.c and starts as zero. */
#ifdef __sprout_script__
  int reading, room, pushed_count;
  unsigned char pushed[8];
#else
  /* At most one of the two spans is non-empty. */
  unsigned char *read_at, *read_end, *write_at, *write_end, *buffer;
  FILE *next, **link;
#endif
};

/* buffer.c defines the three standard streams, fgetc, ungetc, fputc, fflush, setvbuf and these. */

/* Reads `count` bytes, or up to and including a byte equal to `last` (EOF for none). Returns
   how many; fewer also at the end or on an error. */
size_t __stream_read(FILE *stream, void *bytes, size_t count, int last);
/* Takes bytes for output and returns how many. A run of these ends with __stream_deliver. */
size_t __stream_write(FILE *stream, const void *bytes, size_t count);
/* Sends what an unbuffered or line-buffered stream may not keep. Returns 0 or EOF. */
int __stream_deliver(FILE *stream);
/* The stream's position minus its descriptor's: above 0 for waiting output, below for input. */
int __stream_lead(FILE *stream);
/* Forgets the input that was read ahead or pushed back. */
void __stream_discard_input(FILE *stream);
/* Gives up the buffer of a flushed stream that is being closed. */
void __stream_release(FILE *stream);

#ifdef __sprout_script__
/* Whether the host can read every byte value. */
int __host_reads_binary(void);
#endif

/* What stands for the system layer under a stream in memory. They are set on first use. */
extern int (*__read_memory)(FILE *stream, void *bytes, size_t count);
extern int (*__write_memory)(FILE *stream, const void *bytes, size_t count);
extern off_t (*__seek_memory)(FILE *stream, off_t offset, int whence);
#define IS_IN_MEMORY(stream) (__seek_memory && (stream)->flags & STREAM_IN_MEMORY)
/* As __sys_seek, on what lies under the stream. */
off_t __stream_seek(FILE *stream, off_t offset, int whence);
/* As ftello and fseeko. */
off_t __stream_position(FILE *stream);
int __stream_move(FILE *stream, off_t offset, int whence);

/* The stream flags for a mode such as "rb+", or 0 with errno set. */
int __stream_flags_for(const char *mode);
/* Readies a descriptor for a stream with those flags. Returns 0, or -1 with errno set. */
int __stream_adopt(int fd, int flags);
/* Opens `path` as fopen's `mode` asks. Returns the descriptor and stores the stream's flags. */
int __stream_open_file(const char *path, const char *mode, int *flags);
/* Makes a stream for a descriptor, or returns NULL. */
FILE *__stream_create(int fd, int flags);

#endif
