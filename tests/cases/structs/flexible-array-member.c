#include <stdio.h>
#include <stdlib.h>

struct list { char count; int items[]; };
struct old_style { short count; char text[0]; };
static struct list fixed = {3, {10, 20, 30}};
static int after = 99;

int main(void) {
  struct list *list = malloc(sizeof *list + 5 * sizeof(int));
  for (list->count = 0; list->count < 5; list->count++) list->items[(int)list->count] = list->count * 11;
  printf("%zu %zu %d %d\n", sizeof *list, sizeof(struct old_style), list->items[4], list->count);
  printf("%d %d\n", fixed.items[2], after);
  free(list);
  return 0;
}
// germ: refuses an initializer for a flexible array
