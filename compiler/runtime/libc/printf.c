/* The printf family: to a stream and to a string. */
#include <string.h>
#include "format.h"
#include "stream.h"

static int put_in_stream(__printer *printer, const char *text, int length) {
  return __stream_write(printer->target, text, length) == (size_t)length;
}

int vfprintf(FILE *stream, const char *format, va_list arguments) {
  __printer printer;
  printer.put = put_in_stream;
  printer.target = stream;
  __print(&printer, format, arguments);
  return __stream_deliver(stream) ? -1 : printer.count;
}

static int put_in_string(__printer *printer, const char *text, int length) {
  size_t taken = (size_t)length < printer->room ? (size_t)length : printer->room;
  memcpy(printer->target, text, taken);
  printer->target = (char *)printer->target + taken;
  printer->room -= taken;
  return 1;
}

int vsnprintf(char *text, size_t room, const char *format, va_list arguments) {
  __printer printer;
  printer.put = put_in_string;
  printer.target = text;
  printer.room = room ? room - 1 : 0;
  __print(&printer, format, arguments);
  if (room) *(char *)printer.target = 0;
  return printer.count;
}

int vprintf(const char *format, va_list arguments) { return vfprintf(stdout, format, arguments); }

int vsprintf(char *text, const char *format, va_list arguments) {
  return vsnprintf(text, (size_t)-1, format, arguments);
}

int printf(const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfprintf(stdout, format, arguments);
  va_end(arguments);
  return count;
}

int fprintf(FILE *stream, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfprintf(stream, format, arguments);
  va_end(arguments);
  return count;
}

int sprintf(char *text, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vsprintf(text, format, arguments);
  va_end(arguments);
  return count;
}

int snprintf(char *text, size_t room, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vsnprintf(text, room, format, arguments);
  va_end(arguments);
  return count;
}
