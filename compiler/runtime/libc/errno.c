/* errno, and the two ways in which the library sets it. */
#include "internal.h"

int errno;

int __fail(int error) {
  errno = error;
  return -1;
}

long __check(long result) {
  if (result >= 0) return result;
  errno = -result;
  return -1;
}
