/* Temporary files and folders. Each is created exclusively, so a guessed name does no harm. */
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include "stream.h"

#define NAME_PATTERN "/tmp/fileXXXXXX"

static int create_file(const char *path, int flags) {
  return __sys_open(path, (flags & ~O_ACCMODE) | O_RDWR | O_CREAT | O_EXCL, 0600);
}

static int create_folder(const char *path, int mode) {
  return __sys_call(SYS_mkdir, (long)path, mode, 0, 0);
}

static int check_unused(const char *path, int flags) {
  int fd = __sys_open(path, flags | O_NONBLOCK | O_NOFOLLOW, 0);
  if (fd >= 0) __sys_close(fd);
  return fd == -ENOENT ? 0 : -EEXIST;
}

/* Replaces the XXXXXX before the pattern's last `suffix` bytes, until `claim` no longer says that
   the name exists. */
static int claim_name(char *pattern, size_t suffix, int (*claim)(const char *, int), int how) {
  static unsigned state;
  size_t length = suffix > strlen(pattern) ? 0 : strlen(pattern) - suffix, at;
  struct timespec now = {0, 0};
  int result = -EEXIST, tries;
  if (length < 6 || memcmp(pattern + length - 6, "XXXXXX", 6)) return __fail(EINVAL);
  __sys_time(&now);
  state += (unsigned)now.tv_sec * 1000003 + now.tv_nsec +
           __sys_call(SYS_getpid, 0, 0, 0, 0) * 2654435761U;
  for (tries = 0; tries < 1000 && result == -EEXIST; tries++) {
    for (at = length - 6; at < length; at++) {
      state = state * 1664525 + 1013904223;
      pattern[at] = "abcdefghijklmnopqrstuvwxyz0123456789"[(state >> 16) % 36];
    }
    result = claim(pattern, how);
  }
  return __check(result);
}

int mkstemp(char *pattern) { return claim_name(pattern, 0, create_file, 0); }

int mkostemp(char *pattern, int flags) { return claim_name(pattern, 0, create_file, flags); }

int mkstemps(char *pattern, int suffix) { return claim_name(pattern, suffix, create_file, 0); }

char *mktemp(char *pattern) {
  if (claim_name(pattern, 0, check_unused, O_RDONLY)) *pattern = 0;
  return pattern;
}

char *mkdtemp(char *pattern) {
  return claim_name(pattern, 0, create_folder, 0700) ? NULL : pattern;
}

char *tmpnam(char *name) {
  static char shared_name[L_tmpnam];
  name = strcpy(name ? name : shared_name, NAME_PATTERN);
  return claim_name(name, 0, check_unused, O_RDONLY) ? NULL : name;
}

FILE *tmpfile(void) {
  char name[] = NAME_PATTERN;
  int fd = claim_name(name, 0, create_file, 0);
  FILE *stream;
  if (fd < 0) return NULL;
  __sys_unlink(name);
  stream = __stream_create(fd, STREAM_READS | STREAM_WRITES);
  if (!stream) __sys_close(fd);
  return stream;
}
