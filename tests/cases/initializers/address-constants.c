#include <stddef.h>
#include <stdio.h>

struct entry { int key; short values[4]; };

static int twice(int n) { return 2 * n; }

static struct entry entries[3] = {[2] = {7, {1, 2, 3, 4}}};
static short *inside = &entries[2].values[1] + 1;
static struct entry *last = entries + 3 - 1;
static const char *middle = "constant" + 3, *chosen = 1 ? "yes" : "no";
static int (*const functions[])(int) = {twice, &twice, *twice, 0};
static void *self = &self;
static size_t offset = (size_t)&((struct entry *)0)->values[2];
static unsigned long as_integer = (unsigned long)&entries[1];
static int *literal = (int[]){4, 5, 6} + 1;

int main(void) {
  static int local = 3, *to_local = &local;
  printf("%d %d %s %s\n", *inside, last->key, middle, chosen);
  printf("%d %d %d\n", functions[2](4), functions[3] == NULL, self == &self);
  printf("%zu %d %d %d\n", offset, as_integer == (unsigned long)(entries + 1), literal[1], *to_local);
  return 0;
}
// germ: refuses a designated initializer
