/* malloc and its family, over the two allocation hooks. */
#include <stdlib.h>
#include <string.h>
#include "internal.h"

#ifndef __sprout_script__
size_t __block_header = 2 * sizeof(size_t);
#endif
size_t (*__find_aligned)(void *pointer, int and_free);

/* This runs only if the program has not replaced it, which is how malloc learns the fact. */
__attribute__((weak)) void *sprout_allocate(size_t size) {
#ifndef __sprout_script__
  __block_header = 0;
#endif
  return sprout_default_allocate(size);
}

__attribute__((weak)) void sprout_deallocate(void *block) { sprout_default_deallocate(block); }

void *malloc(size_t size) {
  char *block = (ssize_t)size < 0 ? NULL : sprout_allocate(size + __block_header);
  if (!block) {
    errno = ENOMEM;
    return NULL;
  }
  if (!__block_header) return block;
  *(size_t *)block = size;
  return block + __block_header;
}

void free(void *pointer) {
  if (!pointer || (__find_aligned && __find_aligned(pointer, 1))) return;
  sprout_deallocate((char *)pointer - __block_header);
}

void *calloc(size_t count, size_t size) {
  int overflows = (count > 0xffff || size > 0xffff) && size && count > (size_t)-1 / 2 / size;
  void *block = malloc(overflows ? (size_t)-1 : count * size);
  if (!block) return NULL;
  if (__block_header) memset(block, 0, count * size);
  else __heap_clear(block, count * size);
  return block;
}

/* The bytes that a block holds, after any growth towards `size` that needs no move. */
static size_t resize_in_place(void *pointer, size_t size) {
  size_t held = __find_aligned ? __find_aligned(pointer, 0) : 0;
  if (held) return held;
  if (__block_header) return *(size_t *)((char *)pointer - __block_header);
  return __heap_resize(pointer, size);
}

void *realloc(void *pointer, size_t size) {
  size_t held;
  void *moved = NULL;
  if (!pointer) return malloc(size);
  if (size == 0) {
    free(pointer);
    return NULL;
  }
  if ((ssize_t)size < 0) return malloc(size);
  held = resize_in_place(pointer, size);
  if (size <= held) return pointer;
  /* Grow by at least a quarter, so that many small steps cost linear time in all. */
  if (size < held + held / 4) moved = malloc(held + held / 4);
  if (!moved) moved = malloc(size);
  if (!moved) return NULL;
  memcpy(moved, pointer, held);
  free(pointer);
  return moved;
}
