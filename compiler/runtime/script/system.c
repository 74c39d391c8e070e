/* The part of the system layer that needs no host, or that no host has. */
#include <signal.h>
#include "host.h"

long __sys_call(int number, long a, long b, long c, long d) {
  (void)number, (void)a, (void)b, (void)c, (void)d;
  return -ENOSYS;
}

int __sys_unlink(const char *path) {
  (void)path;
  return -ENOSYS;
}

int __sys_time(long *seconds_and_microseconds) {
#ifdef __sprout_awk__
  seconds_and_microseconds[0] = __host_time();
  seconds_and_microseconds[1] = 0;
  return 0;
#else
  (void)seconds_and_microseconds;
  return -ENOSYS;
#endif
}

void *__sys_grow(size_t size) {
  static int used;
  int start = __script_heap_start() + used;
  if (size > (size_t)(__script_heap_end() - start)) return NULL;
  used += (int)size;
  return (void *)start;
}

long __sys_map(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
  (void)address, (void)length, (void)protection, (void)flags, (void)fd, (void)offset;
  return -ENOSYS;
}

void __sys_abort(void) { __sys_exit(128 + SIGABRT); }

int __write_is_hooked(void) { return 0; }

int __allocate_is_hooked(void) { return 0; }
