#include <stdio.h>

#define SWAP(a, b) do { typeof(a) kept = a; a = b; b = kept; } while (0)

struct pair { short x, y; };
static long long wide(void) { return puts("not evaluated"); }

int main(void) {
  struct pair p = {1, 2}, q = {3, 4};
  char text[7];
  __typeof__(text) same;
  typeof(wide()) result = 1;
  typeof(int *) first, second;
  typeof(typeof(p.x)[3]) shorts;
  SWAP(p, q);
  SWAP(p.x, p.y);
  printf("%d %d %d\n", p.x, p.y, q.x);
  printf("%zu %zu %zu %zu\n", sizeof same, sizeof result, sizeof *first + sizeof *second, sizeof shorts);
  return 0;
}
// germ: refuses __typeof__
