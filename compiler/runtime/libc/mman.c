/* Mapping memory. */
#include <sys/mman.h>
#include <sys/syscall.h>
#include "internal.h"

void *mmap(void *address, size_t length, int protection, int flags, int fd, off_t offset) {
  long result = __sys_map(address, length, protection, flags, fd, offset);
  return (void *)(result & 4095 ? __fail(-result) : result);
}

int munmap(void *address, size_t length) {
  return __check(__sys_call(SYS_munmap, (long)address, length, 0, 0));
}
