/* Running a shell command: system and popen. `environ` is NULL until the program has used it. */
#include <stdlib.h>
#include <unistd.h>
#include "../libc/stream.h"
#include "host.h"

/* From a shell's $? to the status of wait. Shells add 128, 256 or 384 to a signal. */
static int wait_status(int code) {
  if (code < 0) return __check(code);
  return code > 255 || (code > 128 && code < 160) ? code & 127 : code << 8;
}

int system(const char *command) {
  if (!command) return __host_access("/bin/sh", X_OK) == 0;
  return wait_status(__host_system(command, environ));
}

FILE *popen(const char *command, const char *mode) {
  int writes = *mode == 'w', fd;
  FILE *stream;
  fd = __check(writes || *mode == 'r' ? __host_popen(command, environ, writes) : -EINVAL);
  if (fd < 0) return NULL;
  stream = __stream_create(fd, writes ? STREAM_WRITES : STREAM_READS);
  if (stream) stream->child = 1;
  else __sys_close(fd);
  return stream;
}

int pclose(FILE *stream) {
  int fd = stream->fd, has_child = stream->child;
  fclose(stream);
  return wait_status(has_child ? __host_wait(fd) : -ECHILD);
}
