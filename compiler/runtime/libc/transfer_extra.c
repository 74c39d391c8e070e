/* Reading and writing characters and lines, beyond what the core needs. */
#include <string.h>
#include "stream.h"

int getc(FILE *stream) { return fgetc(stream); }

int getchar(void) { return fgetc(stdin); }

int putc(int c, FILE *stream) { return fputc(c, stream); }

int putchar(int c) { return fputc(c, stdout); }

char *fgets(char *line, int room, FILE *stream) {
  int length;
  if (room < 1) return NULL;
  length = __stream_read(stream, line, room - 1, '\n');
  /* A short line without its newline ends at the end of the file, or at an error. */
  if (length < room - 1 && (!length || (line[length - 1] != '\n' && !feof(stream)))) return NULL;
  line[length] = 0;
  return line;
}

/* What sprout links for a printf that has nothing to convert. */
int __printf_plain(const char *text) {
  size_t length = strlen(text);
  return __stream_write(stdout, text, length) == length ? (int)length : EOF;
}

int puts(const char *text) {
  size_t length = strlen(text);
  if (__stream_write(stdout, text, length) != length || fputc('\n', stdout) == EOF) return EOF;
  return length + 1;
}
