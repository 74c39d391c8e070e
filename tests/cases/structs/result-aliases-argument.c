#include <stdio.h>

struct pair { int x, y; };
static struct pair global = {1, 2};

static struct pair swapped(const struct pair *p) {
  struct pair result;
  result.x = p->y;
  result.y = p->x;
  return result;
}

static struct pair swapped_global(void) { return (struct pair){global.y, global.x}; }

static int changes_global(struct pair copy) {
  global.x = 100;
  return copy.x;
}

static struct pair fibonacci(int n) {
  if (n == 0) return (struct pair){0, 1};
  struct pair before = fibonacci(n - 1);
  return (struct pair){before.y, before.x + before.y};
}

int main(void) {
  struct pair local = {3, 4};
  local = swapped(&local);
  global = swapped_global();
  printf("%d %d %d %d\n", local.x, local.y, global.x, global.y);
  local = (struct pair){local.y, local.x};
  printf("%d %d %d %d\n", local.x, local.y, changes_global(global), fibonacci(12).x);
  return 0;
}
// germ: refuses a compound literal
