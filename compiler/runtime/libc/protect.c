/* Changing what memory may be used for. */
#include <sys/mman.h>
#include <sys/syscall.h>
#include "internal.h"

int mprotect(void *address, size_t length, int protection) {
  return __check(__sys_call(SYS_mprotect, (long)address, length, protection, 0));
}
