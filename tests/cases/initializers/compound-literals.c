#include <stdio.h>

struct point { int x, y; };

static int total(const int *numbers) { return *numbers ? *numbers + total(numbers + 1) : 0; }
static struct point *moved(struct point *p) { p->x += 10; return p; }

int main(void) {
  printf("%d %zu\n", total((int[]){1, 2, 3, 0}), sizeof (short[]){1, 2, 3});
  for (int i = 0; i < 3; i++) {
    struct point *fresh = moved(&(struct point){.y = i});
    int *a = &(int){i}, *b = &(int){i};
    ++*a;
    printf("%d %d %d %d\n", fresh->x, fresh->y, *a, *b);
  }
  printf("%d %s\n", ++(int){41}, (char[]){"text"});
  return 0;
}
// germ: refuses a compound literal
