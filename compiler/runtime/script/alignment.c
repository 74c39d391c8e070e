/* Misaligned pointers. A script has one cell for each aligned word, so compiled code cannot
   follow one by itself. The compiler inserts the calls. */
#include "host.h"
#include <stdlib.h>

void *__check_alignment(void *pointer, int align) {
  static const char message[] = "misaligned pointer: compile with -munaligned-access\n";
  if ((int)pointer & (align - 1)) {
    __host_put_string(2, message);
    abort();
  }
  return pointer;
}

/* The size is 2 or 4. */
unsigned __load_anywhere(const unsigned char *at, int size) {
  unsigned value = 0;
  if (size == 4 && !((int)at & 3)) return *(const unsigned *)at;
  while (size > 0) value = value << 8 | at[--size];
  return value;
}

int __store_anywhere(int value, unsigned char *at, int size) {
  int i;
  if (size == 4 && !((int)at & 3)) return *(int *)at = value;
  for (i = 0; i < size; i++) at[i] = value >> i * 8;
  return value;
}
