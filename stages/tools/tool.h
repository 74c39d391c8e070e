/* What the stage tools share: failing, and reading and making files.
   A tool defines TOOL_NAME and TOOL_USAGE before it includes this. */
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Bytes that may hold zeros. */
struct Text {
  char *bytes;
  size_t size;
};

void fail(const char *format, ...) __attribute__((noreturn));

void fail(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs(TOOL_NAME ": ", stderr);
  vfprintf(stderr, format, arguments);
  fputs("\n", stderr);
  va_end(arguments);
  exit(1);
}

void fail_usage(void) {
  fputs("usage: " TOOL_NAME " " TOOL_USAGE "\n", stderr);
  exit(2);
}

void *resized(void *block, size_t size) {
  block = realloc(block, size);
  if (!block) fail("out of memory");
  return block;
}

/* Reads a whole file, or standard input for "-". A zero byte follows the text. */
struct Text read_file(const char *path) {
  struct Text text = {NULL, 0};
  size_t room = 0;
  int file = strcmp(path, "-") ? open(path, O_RDONLY) : 0;
  for (ssize_t count = 1; count; text.size += count) {
    if (text.size == room) {
      room = 2 * room + 4096;
      text.bytes = resized(text.bytes, room);
    }
    count = file < 0 ? -1 : read(file, text.bytes + text.size, room - text.size);
    if (count < 0) fail("cannot read %s: %s", path, strerror(errno));
  }
  text.bytes[text.size] = 0;
  close(file);
  return text;
}

/* Editors put a byte order mark before text that people wrote. */
struct Text without_mark(struct Text text) {
  if (!strncmp(text.bytes, "\357\273\277", 3)) {
    text.bytes += 3;
    text.size -= 3;
  }
  return text;
}

/* Returns whether all went well. A new file is executable if `model` is. */
int write_file(const char *path, struct Text text, const char *model) {
  int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, access(model, X_OK) ? 0666 : 0777);
  if (file < 0) return 0;
  while (text.size) {
    ssize_t count = write(file, text.bytes, text.size);
    if (count < 0) return 0;
    text.bytes += count;
    text.size -= count;
  }
  return !close(file);
}

int is_folder(const char *path) {
  int file = open(path, O_RDONLY | O_DIRECTORY);
  return file >= 0 && !close(file);
}

void make_folder(const char *path, int may_exist) {
  if (!mkdir(path, 0777)) return;
  int reason = errno;
  if (!may_exist || !is_folder(path)) fail("cannot make %s: %s", path, strerror(reason));
}

void make_parents(char *path) {
  for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    if (*path) make_folder(path, 1);
    *slash = '/';
  }
}
