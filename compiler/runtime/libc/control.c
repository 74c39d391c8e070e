/* Controlling descriptors: their flags, locks and readiness, and the memory mapped from them. */
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/select.h>
#include <sys/uio.h>
#include <unistd.h>
#include "kernel.h"

int fcntl(int fd, int command, ...) {
  va_list arguments;
  long argument = 0;
  va_start(arguments, command);
  if (command != F_GETFD && command != F_GETFL && command != F_GETOWN)
    argument = va_arg(arguments, long);
  va_end(arguments);
  return SYSTEM_CALL(SYS_fcntl64, fd, command, argument, 0);
}

int ioctl(int fd, unsigned long request, ...) {
  va_list arguments;
  long argument;
  va_start(arguments, request);
  argument = va_arg(arguments, long);
  va_end(arguments);
  return SYSTEM_CALL(SYS_ioctl, fd, request, argument, 0);
}

int dup3(int fd, int copy, int flags) { return SYSTEM_CALL(SYS_dup3, fd, copy, flags, 0); }

int pipe2(int *ends, int flags) { return SYSTEM_CALL(SYS_pipe2, ends, flags, 0, 0); }

int flock(int fd, int operation) { return SYSTEM_CALL(SYS_flock, fd, operation, 0, 0); }

int lockf(int fd, int operation, off_t length) {
  struct flock lock = {operation == F_ULOCK ? F_UNLCK : F_WRLCK, SEEK_CUR, 0, length, 0};
  int command = operation == F_LOCK ? F_SETLKW : operation == F_TEST ? F_GETLK : F_SETLK;
  if (operation < F_ULOCK || operation > F_TEST) return __fail(EINVAL);
  if (SYSTEM_CALL(SYS_fcntl64, fd, command, &lock, 0)) return -1;
  return operation == F_TEST && lock.l_type != F_UNLCK ? __fail(EACCES) : 0;
}

int poll(struct pollfd *list, nfds_t count, int milliseconds) {
  return SYSTEM_CALL(SYS_poll, list, count, milliseconds, 0);
}

void __clear_descriptors(fd_set *set) { memset(set, 0, sizeof *set); }

/* The kernel leaves in `span` the time that was not needed. */
static int wait_for_sets(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                         struct timespec *span, const sigset_t *mask) {
  struct { const sigset_t *set; size_t size; } sized = {mask, sizeof *mask};
  return SYSTEM_CALL6(SYS_pselect6_time64, count, reading, writing, failing, span, &sized);
}

int pselect(int count, fd_set *reading, fd_set *writing, fd_set *failing,
            const struct timespec *span, const sigset_t *mask) {
  struct timespec left;
  if (span) left = *span;
  return wait_for_sets(count, reading, writing, failing, span ? &left : NULL, mask);
}

int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *span) {
  struct timespec left;
  if (!span) return wait_for_sets(count, reading, writing, failing, NULL, NULL);
  left.tv_sec = span->tv_sec + span->tv_usec / 1000000;
  left.tv_nsec = span->tv_usec % 1000000 * 1000;
  count = wait_for_sets(count, reading, writing, failing, &left, NULL);
  span->tv_sec = left.tv_sec;
  span->tv_usec = left.tv_nsec / 1000;
  return count;
}

ssize_t readv(int fd, const struct iovec *parts, int count) {
  return SYSTEM_CALL(SYS_readv, fd, parts, count, 0);
}

int msync(void *address, size_t length, int flags) {
  return SYSTEM_CALL(SYS_msync, address, length, flags, 0);
}

int madvise(void *address, size_t length, int advice) {
  return SYSTEM_CALL(SYS_madvise, address, length, advice, 0);
}

int mincore(void *address, size_t length, unsigned char *resident) {
  return SYSTEM_CALL(SYS_mincore, address, length, resident, 0);
}

int mlock(const void *address, size_t length) {
  return SYSTEM_CALL(SYS_mlock, address, length, 0, 0);
}

int munlock(const void *address, size_t length) {
  return SYSTEM_CALL(SYS_munlock, address, length, 0, 0);
}

/* The parts are joined, so that they reach sprout_write, and the file, as one. */
ssize_t writev(int fd, const struct iovec *parts, int count) {
  size_t total = 0;
  char *joined;
  int i, written;
  if (count < 0 || count > IOV_MAX) return __fail(EINVAL);
  for (i = 0; i < count; total += parts[i++].iov_len)
    if (parts[i].iov_len > SSIZE_MAX - total) return __fail(EINVAL);
  joined = malloc(total + 1);
  if (!joined) return -1;
  for (total = i = 0; i < count; total += parts[i++].iov_len)
    memcpy(joined + total, parts[i].iov_base, parts[i].iov_len);
  written = sprout_write(fd, joined, total);
  free(joined);
  return written;
}
