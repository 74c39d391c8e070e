/* The part of the system layer that needs little or nothing from the host. */
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <time.h>
#include "host.h"

int __no_such_call(void) { return -ENOSYS; }

/* The host counts in 32 bits without a sign, of which the last few numbers are its errors. */
int __sys_time(struct timespec *now) {
  int seconds = __host_time();
  if (seconds < 0 && seconds > -4096) return seconds;
  now->tv_sec = (unsigned)seconds;
  now->tv_nsec = 0;
  return 0;
}

int __script_sleep(const struct timespec *span) {
  if (span->tv_sec < 0 || span->tv_nsec < 0 || span->tv_nsec > 999999999) return -EINVAL;
  return __host_sleep(span->tv_sec > INT_MAX ? INT_MAX : span->tv_sec, 1000000000 + span->tv_nsec);
}

off_t __sys_seek(int fd, off_t offset, int whence) {
  return offset == (int)offset ? __sys_lseek(fd, offset, whence) : -EINVAL;
}

int __sys_file_flags(int fd) {
  if (__host_can(fd, 1)) return __host_can(fd, 0) ? -EBADF : O_RDONLY;
  return __host_can(fd, 0) ? O_WRONLY : O_RDWR;
}

void *__sys_grow(size_t size) {
  static int used;
  int start = __script_heap_start() + used;
  if (size > (size_t)(__script_heap_end() - start)) return NULL;
  used += (int)size;
#ifdef __sprout_awk__
  static int reserved;
  if (used > reserved) reserved = __host_reserve(used);
#endif
  return (void *)start;
}

long __sys_map(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
  (void)address, (void)length, (void)protection, (void)flags, (void)fd, (void)offset;
  return __no_such_call();
}

void __sys_abort(void) { __sys_exit(128 + SIGABRT); }

int __write_is_hooked(void) { return 0; }

int __allocate_is_hooked(void) { return 0; }
