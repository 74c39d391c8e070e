#include <stdio.h>

struct point { int x, y; };
struct figure { char name[4]; struct point corners[3]; union { int whole; char part; } tag; };

#define VALUE {.corners[1].y = 1, 2, 3, .name = "ab", .corners[0] = {.y = 4}, .tag.part = 5, .name[1] = 'z'}

static struct figure fixed = VALUE;
static int sparse[] = {[5] = 50, 60, [1] = 10, [5] = 55, [8 ... 10] = 7};

static void show(const struct figure *f) {
  printf("%s", f->name);
  for (int i = 0; i < 3; i++) printf(" (%d %d)", f->corners[i].x, f->corners[i].y);
  printf(" %d\n", f->tag.part);
}

int main(void) {
  struct figure local = VALUE;
  struct point replaced[2] = {[0] = {1, 2}, [1] = {3, 4}, [0] = {.y = 9}};
  int calls = 0, range[4] = {[0 ... 2] = ++calls};
  show(&fixed);
  show(&local);
  for (unsigned i = 0; i < sizeof sparse / sizeof *sparse; i++) printf("%d ", sparse[i]);
  printf("\n%d %d | %d %d %d\n", replaced[0].x, replaced[0].y, range[2], range[3], calls);
  return 0;
}
// germ: refuses a designated initializer
