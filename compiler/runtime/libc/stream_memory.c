/* Streams on memory: fmemopen's fixed buffer, and open_memstream's growing one. */
#include <stdlib.h>
#include <string.h>
#include "stream.h"

struct memory_stream {
  FILE stream; /* first, so that fclose frees the whole */
  char *bytes;
  size_t position, length, room;
  /* For open_memstream: where the program is told about the buffer. */
  char **told_bytes;
  size_t *told_length;
};

static void tell_program(struct memory_stream *memory) {
  if (!memory->told_bytes) return;
  *memory->told_bytes = memory->bytes;
  *memory->told_length = memory->position < memory->length ? memory->position : memory->length;
}

static int read_memory(FILE *stream, void *bytes, size_t count) {
  struct memory_stream *memory = (struct memory_stream *)stream;
  if (memory->position >= memory->length) return 0;
  if (count > memory->length - memory->position) count = memory->length - memory->position;
  memcpy(bytes, memory->bytes + memory->position, count);
  memory->position += count;
  return count;
}

static int write_memory(FILE *stream, const void *bytes, size_t count) {
  struct memory_stream *memory = (struct memory_stream *)stream;
  if (stream->flags & STREAM_APPENDS) memory->position = memory->length;
  if (memory->told_bytes && memory->position + count >= memory->room) {
    size_t room = memory->position + count + memory->room / 2 + 1;
    char *larger = realloc(memory->bytes, room);
    if (!larger) return -1;
    memset(larger + memory->room, 0, room - memory->room);
    memory->bytes = larger;
    memory->room = room;
  }
  if (count > memory->room - memory->position) count = memory->room - memory->position;
  if (!count) return __fail(ENOSPC);
  memcpy(memory->bytes + memory->position, bytes, count);
  memory->position += count;
  if (memory->position > memory->length) {
    memory->length = memory->position;
    /* Text in a full buffer loses its last byte to the NUL, unless it is to be read back. */
    if (memory->length < memory->room) memory->bytes[memory->length] = 0;
    else if (!(stream->flags & STREAM_READS)) memory->bytes[memory->room - 1] = 0;
  }
  tell_program(memory);
  return count;
}

static off_t seek_memory(FILE *stream, off_t offset, int whence) {
  struct memory_stream *memory = (struct memory_stream *)stream;
  offset += whence == SEEK_END ? memory->length : whence == SEEK_CUR ? memory->position : 0;
  if (offset < 0 || offset > (off_t)(memory->told_bytes ? 0x7fffffff : memory->room))
    return -EINVAL;
  memory->position = offset;
  tell_program(memory);
  return offset;
}

/* `extra` bytes follow the structure. */
static struct memory_stream *create_memory_stream(int flags, size_t extra) {
  struct memory_stream *memory = calloc(1, extra > (size_t)-1 / 2 ? extra : sizeof *memory + extra);
  if (!memory) return NULL;
  __read_memory = read_memory;
  __write_memory = write_memory;
  __seek_memory = seek_memory;
  memory->stream.fd = -1;
  memory->stream.flags = flags | STREAM_ALLOCATED | STREAM_IN_MEMORY;
  return memory;
}

FILE *fmemopen(void *bytes, size_t room, const char *mode) {
  int flags = __stream_flags_for(mode);
  struct memory_stream *memory = flags ? create_memory_stream(flags, bytes ? 0 : room) : NULL;
  if (!memory) return NULL;
  memory->bytes = bytes ? bytes : memory + 1;
  memory->room = room;
  if (*mode == 'w' && room && flags & STREAM_READS) *memory->bytes = 0;
  if (*mode == 'r') memory->length = room;
  if (*mode == 'a') memory->position = memory->length = strnlen(memory->bytes, room);
  return &memory->stream;
}

FILE *open_memstream(char **bytes, size_t *length) {
  struct memory_stream *memory = create_memory_stream(STREAM_WRITES, 0);
  if (!memory || !(memory->bytes = calloc(1, memory->room = 1))) {
    free(memory);
    return NULL;
  }
  memory->told_bytes = bytes;
  memory->told_length = length;
  tell_program(memory);
  return &memory->stream;
}
