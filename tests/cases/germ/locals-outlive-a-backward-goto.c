// A local lives through its whole block, also while statements before its declaration run again.
#include <stdio.h>

int main(void) {
  int *seen = NULL;
again:
  {
    volatile int inner[2] = {1, 2};
    if (seen) return printf("%d\n", *seen + inner[1]) < 0;
  }
  int late = 40;
  seen = &late;
  goto again;
}
