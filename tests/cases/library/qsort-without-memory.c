// not on gcc: replaces one of sprout's hooks
/* With no room for merging, the sort still sorts. */
#include <sprout/runtime.h>
#include <stdio.h>
#include <stdlib.h>

void *sprout_allocate(size_t size) { return (void)size, NULL; }

struct item { int key, padding[24]; };

static int by_key(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  static struct item items[11];
  for (int i = 0; i < 11; i++) items[i].key = i * 7 % 11;
  qsort(items, 11, sizeof *items, by_key);
  for (int i = 0; i < 11; i++) printf("%x", items[i].key);
  putchar('\n');
  return 0;
}

