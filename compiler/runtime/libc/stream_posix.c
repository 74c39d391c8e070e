/* What POSIX adds to <stdio.h>: lines of any length, and printing to a descriptor or new memory. */
#include <stdarg.h>
#include <stdlib.h>
#include "stream.h"

static ssize_t read_through(char **line, size_t *room, int last, FILE *stream) {
  size_t length = 0, wanted, taken;
  if (!line || !room) return __fail(EINVAL);
  if (!*line) *room = 0;
  do {
    if (*room - length < 2) {
      size_t larger_room = *room < 60 ? 120 : 2 * *room;
      char *larger = realloc(*line, larger_room);
      if (!larger) return -1;
      *line = larger;
      *room = larger_room;
    }
    wanted = *room - length - 1;
    taken = __stream_read(stream, *line + length, wanted, last);
    length += taken;
  } while (taken == wanted && (unsigned char)(*line)[length - 1] != last);
  if (!length) return -1;
  (*line)[length] = 0;
  return length;
}

ssize_t getdelim(char **line, size_t *room, int last, FILE *stream) {
  return read_through(line, room, (unsigned char)last, stream);
}

ssize_t getline(char **line, size_t *room, FILE *stream) {
  return read_through(line, room, '\n', stream);
}

/* There are no threads to keep out. */
void flockfile(FILE *stream) { (void)stream; }

void funlockfile(FILE *stream) { (void)stream; }

int ftrylockfile(FILE *stream) {
  (void)stream;
  return 0;
}

void setlinebuf(FILE *stream) { setvbuf(stream, NULL, _IOLBF, 0); }

void setbuffer(FILE *stream, char *buffer, size_t size) {
  setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, size);
}

static int print_to_new_memory(char **text, const char *format, va_list arguments) {
  int count = vsnprintf(NULL, 0, format, arguments);
  *text = count < 0 ? NULL : malloc(count + 1U);
  return *text ? vsprintf(*text, format, arguments) : -1;
}

static int print_to_descriptor(int fd, const char *format, va_list arguments) {
  FILE *stream = __stream_create(fd, STREAM_WRITES);
  int count;
  if (!stream) return -1;
  count = vfprintf(stream, format, arguments);
  if (fflush(stream)) count = -1;
  __stream_release(stream);
  free(stream);
  return count;
}

int vasprintf(char **text, const char *format, va_list arguments) {
  return print_to_new_memory(text, format, arguments);
}

int vdprintf(int fd, const char *format, va_list arguments) {
  return print_to_descriptor(fd, format, arguments);
}

int asprintf(char **text, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = print_to_new_memory(text, format, arguments);
  va_end(arguments);
  return count;
}

int dprintf(int fd, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = print_to_descriptor(fd, format, arguments);
  va_end(arguments);
  return count;
}
