#include <stdio.h>

static int counter = 100;

static int next(void) {
  static int counter;
  {
    static int counter = 10;
    counter += 10;
    printf("%d ", counter);
  }
  return ++counter;
}

static int depth(int n) {
  static int deepest;
  if (n > deepest) deepest = n;
  if (n < 4) depth(n + 1);
  return deepest;
}

int main(void) {
  for (int i = 0; i < 3; i++) printf("%d\n", next());
  printf("%d %d\n", counter, depth(0));
  return 0;
}

