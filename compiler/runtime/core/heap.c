/* The default allocator of the core, which has to be short, and of scripts, where every statement
   is dear and only memory that has been touched costs anything. Sizes are rounded up to a class, a
   freed block waits for the next request of its class, and blocks are never split or merged. */
#include <string.h>
#include "../libc/internal.h"

/* Small sizes have a class for every 8 bytes, and larger ones four for each power of two. */
enum { HEAP_SMALL = 256, HEAP_CLASSES = 128, HEAP_LARGEST = 1 << 30 };

struct free_block {
  struct free_block *next;
};

/* The word before a block points to the list of its class. */
#define HEAP_LIST(block) (((struct free_block ***)(block))[-1])

static struct free_block *free_lists[HEAP_CLASSES];
/* The block cut last, until one is freed: it is still zero. */
static void *fresh_block;

static int size_of_class(int class) {
  int large = class - HEAP_SMALL / 8;
  return large <= 0 ? class * 8 : (4 + large % 4) * (HEAP_SMALL / 4) << large / 4;
}

static int class_of_other(int size) {
  int class = HEAP_SMALL / 8, quarter = HEAP_SMALL / 4;
  if (size == 0) return 1;
  for (; size > quarter * 8; quarter *= 2) class += 4;
  return class + (size - 1) / quarter - 3;
}

static void *cut_block(struct free_block **list, int size) {
  char *block = __sys_grow(size + 8);
  if (!block) return NULL;
  block += 8;
  HEAP_LIST(block) = list;
  return fresh_block = block;
}

void *sprout_default_allocate(size_t request) {
  struct free_block **list, *block;
  int class;
  if ((int)request > 0 && (int)request <= HEAP_SMALL) class = ((int)request + 7) / 8;
  else if (request < HEAP_LARGEST) class = class_of_other(request);
  else return NULL;
  list = free_lists + class;
  block = *list;
  if (!block) return cut_block(list, size_of_class(class));
  *list = block->next;
  return block;
}

void sprout_default_deallocate(void *pointer) {
  struct free_block *block = pointer, **list = HEAP_LIST(block);
  block->next = *list;
  *list = block;
  fresh_block = NULL;
}

size_t __heap_resize(void *block, size_t size) {
  (void)size;
  return size_of_class(HEAP_LIST(block) - free_lists);
}

void __heap_clear(void *block, size_t size) {
  if (block != fresh_block) memset(block, 0, size);
}
