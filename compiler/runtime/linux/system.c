/* The system layer on Linux. */
#include <errno.h>
#include <fcntl.h>
#include <sprout/system.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>

long __sys_call(int number, long a, long b, long c, long d) {
  return __syscall(number, a, b, c, d, 0, 0);
}

int __sys_open(const char *path, int flags, int mode) {
  return __sys_call(SYS_open, (long)path, flags | O_LARGEFILE, mode, 0);
}

int __sys_read(int fd, void *bytes, size_t count) {
  return __sys_call(SYS_read, fd, (long)bytes, count, 0);
}

int __sys_write(int fd, const void *bytes, size_t count) {
  return __sys_call(SYS_write, fd, (long)bytes, count, 0);
}

int __sys_close(int fd) { return __sys_call(SYS_close, fd, 0, 0, 0); }

off_t __sys_seek(int fd, off_t offset, int whence) {
#ifdef __x86_64__
  return __sys_call(SYS_lseek, fd, offset, whence, 0);
#else
  off_t position;
  int result = __syscall(SYS__llseek, fd, offset >> 32, offset, (long)&position, whence, 0);
  return result ? result : position;
#endif
}

int __sys_file_flags(int fd) { return __sys_call(SYS_fcntl64, fd, F_GETFL, 0, 0); }

int __sys_unlink(const char *path) { return __sys_call(SYS_unlink, (long)path, 0, 0, 0); }

int __sys_is_terminal(int fd) {
  enum { GET_TERMINAL_SETTINGS = 0x5401 };
  int settings[16];
  return __sys_call(SYS_ioctl, fd, GET_TERMINAL_SETTINGS, (long)settings, 0) == 0;
}

int __sys_time(struct timespec *now) {
  return __sys_call(SYS_clock_gettime64, CLOCK_REALTIME, (long)now, 0, 0);
}

long __sys_map(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
#ifdef __x86_64__
  return __syscall(SYS_mmap, (long)address, length, protection, flags, fd, offset);
#else
  if (offset & 4095 || offset >> 44) return -EINVAL;
  return __syscall(SYS_mmap2, (long)address, length, protection, flags, fd, offset >> 12);
#endif
}

/* The break gives one unbroken region; a mapping serves once something is in its way. */
void *__sys_grow(size_t size) {
  size_t start = (__sys_call(SYS_brk, 0, 0, 0, 0) + 15UL) & ~15UL, end = start + size;
  int access = PROT_READ | PROT_WRITE;
  long mapped;
  if (end > start && (size_t)__sys_call(SYS_brk, end, 0, 0, 0) == end) return (void *)start;
  mapped = __sys_map(NULL, size, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return mapped & 4095 ? NULL : (void *)mapped;
}

void __sys_exit(int status) {
  for (;;) __sys_call(SYS_exit_group, status, 0, 0, 0);
}
