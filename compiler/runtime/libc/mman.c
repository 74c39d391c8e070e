/* Mapping memory. */
#include <sys/mman.h>
#include <sys/syscall.h>
#include "internal.h"

void *mmap(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
  int arguments[6], result;
  arguments[0] = (int)address;
  arguments[1] = length;
  arguments[2] = protection;
  arguments[3] = flags;
  arguments[4] = fd;
  arguments[5] = offset;
  result = __sys_call(SYS_mmap, (int)arguments, 0, 0, 0);
  /* A high address is negative too, but an error is never a whole page. */
  return (void *)(result & 4095 ? __fail(-result) : result);
}

int munmap(void *address, size_t length) {
  return __check(__sys_call(SYS_munmap, (int)address, length, 0, 0));
}

int mprotect(void *address, size_t length, int protection) {
  return __check(__sys_call(SYS_mprotect, (int)address, length, protection, 0));
}
