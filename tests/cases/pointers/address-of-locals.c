#include <stdio.h>

static void swap(char *a, char *b) {
  char kept = *a;
  *a = *b;
  *b = kept;
}

static int bump(int parameter) {
  int *p = &parameter, **pp = &p;
  **pp += 1;
  return parameter;
}

// Each level of the recursion has its own `mine`.
static void chain(int depth, int *above) {
  int mine = depth;
  if (depth < 4) chain(depth + 1, &mine);
  *above += mine * 10;
}

int main(void) {
  char a = 'a', b = -3;
  int total = 0;
  swap(&a, &b);
  chain(1, &total);
  printf("%d %d %d %d\n", a, b, bump(41), total);
  return 0;
}

