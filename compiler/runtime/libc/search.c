/* Searching a sorted array. */
#include <stdlib.h>

void *bsearch(const void *key, const void *items, size_t count, size_t size,
              int (*compare)(const void *, const void *)) {
  size_t low = 0;
  while (low < count) {
    size_t middle = low + (count - low) / 2;
    char *item = (char *)items + middle * size;
    int order = compare(key, item);
    if (order == 0) return item;
    if (order < 0) count = middle;
    else low = middle + 1;
  }
  return NULL;
}
