/* Temporary files and folders. Each is created exclusively, so a guessed name does no harm. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include "stream.h"

#define NAME_PATTERN "/tmp/fileXXXXXX"

static int create_file(const char *path) {
  return __sys_open(path, O_RDWR | O_CREAT | O_EXCL, 0600);
}

static int create_folder(const char *path) { return __sys_call(SYS_mkdir, (long)path, 0700, 0, 0); }

static int check_unused(const char *path) {
  int fd = __sys_open(path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW, 0);
  if (fd >= 0) __sys_close(fd);
  return fd == -ENOENT ? 0 : -EEXIST;
}

/* Replaces the pattern's final XXXXXX until `claim` no longer says that the name exists. */
static int claim_name(char *pattern, int (*claim)(const char *)) {
  static unsigned state;
  size_t length = strlen(pattern), at;
  long now[2] = {0, 0};
  int result = -EEXIST, tries;
  if (length < 6 || strcmp(pattern + length - 6, "XXXXXX")) return __fail(EINVAL);
  __sys_time(now);
  state += now[0] * 1000003U + now[1] + __sys_call(SYS_getpid, 0, 0, 0, 0) * 2654435761U;
  for (tries = 0; tries < 1000 && result == -EEXIST; tries++) {
    for (at = length - 6; at < length; at++) {
      state = state * 1664525 + 1013904223;
      pattern[at] = "abcdefghijklmnopqrstuvwxyz0123456789"[(state >> 16) % 36];
    }
    result = claim(pattern);
  }
  return __check(result);
}

int mkstemp(char *pattern) { return claim_name(pattern, create_file); }

char *mkdtemp(char *pattern) { return claim_name(pattern, create_folder) ? NULL : pattern; }

char *tmpnam(char *name) {
  static char shared_name[L_tmpnam];
  name = strcpy(name ? name : shared_name, NAME_PATTERN);
  return claim_name(name, check_unused) ? NULL : name;
}

FILE *tmpfile(void) {
  char name[] = NAME_PATTERN;
  int fd = claim_name(name, create_file);
  FILE *stream;
  if (fd < 0) return NULL;
  __sys_unlink(name);
  stream = __stream_create(fd, STREAM_READS | STREAM_WRITES);
  if (!stream) __sys_close(fd);
  return stream;
}
