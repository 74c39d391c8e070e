#include <stdio.h>

static int calls;
static int tick(int value) { calls++; return value; }

int main(void) {
  int i = 0, j;
  do {
    if (i == 1) continue;
    if (i == 4) break;
    printf("%d ", i);
  } while (tick(++i) < 9);
  for (i = 0, j = 9; tick(i < j); i = tick(i + 1), j--) {
    if (i & 1) continue;
    for (int k = 0;; k++) {
      if (k == i) break;
      if (k == 1) continue;
      printf("%d%d ", j, k);
    }
  }
  do continue; while (0);
  while (i--) ;
  if (i) if (!j) puts("inner"); else puts("else binds to the inner if");
  printf("%d %d\n", i, calls);
  return 0;
}

