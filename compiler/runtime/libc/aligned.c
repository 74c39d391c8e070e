/* Blocks with a stricter alignment than malloc's. Such a pointer lies inside a larger block,
   just after a record by which free and realloc know it. The records form a tree that branches
   on the bits of their addresses, so it is never deeper than an address is long. */
#include <stdlib.h>
#include "internal.h"

struct record {
  struct record *children[2];
  void *block;
  size_t size;
};

static struct record *root;

/* The link that holds `wanted`, or the empty one where it belongs. */
static struct record **link_to(struct record *wanted) {
  struct record **link = &root;
  size_t path = (size_t)wanted >> 4;
  for (; *link && *link != wanted; path >>= 1) link = &(*link)->children[path & 1];
  return link;
}

/* Any leaf below a record may take its place. */
static void remove_record(struct record **link) {
  struct record *record = *link, **leaf = link, *heir;
  while ((*leaf)->children[0] || (*leaf)->children[1])
    leaf = &(*leaf)->children[!(*leaf)->children[0]];
  heir = *leaf;
  *leaf = NULL;
  if (heir == record) return;
  heir->children[0] = record->children[0];
  heir->children[1] = record->children[1];
  *link = heir;
}

static size_t find_aligned(void *pointer, int and_free) {
  struct record **link = link_to((struct record *)pointer - 1), *record = *link;
  size_t size;
  if (!record) return 0;
  size = record->size;
  if (and_free) {
    remove_record(link);
    free(record->block);
  }
  return size;
}

void *aligned_alloc(size_t alignment, size_t size) {
  size_t extra = alignment + sizeof(struct record);
  struct record *record;
  char *block;
  if (!alignment || alignment & (alignment - 1)) {
    errno = EINVAL;
    return NULL;
  }
  if (alignment <= 2 * sizeof(size_t)) return malloc(size);
  block = malloc(size + extra < size ? (size_t)-1 : size + extra);
  if (!block) return NULL;
  record = (struct record *)((size_t)(block + extra - 1) & -alignment) - 1;
  record->children[0] = record->children[1] = NULL;
  record->block = block;
  record->size = size ? size : 1;
  *link_to(record) = record;
  __find_aligned = find_aligned;
  return record + 1;
}

int posix_memalign(void **place, size_t alignment, size_t size) {
  void *block;
  if (alignment < sizeof(void *)) return EINVAL;
  block = aligned_alloc(alignment, size);
  if (!block) return errno;
  *place = block;
  return 0;
}

void *reallocarray(void *block, size_t count, size_t size) {
  return realloc(block, size && count > (size_t)-1 / size ? (size_t)-1 : count * size);
}
