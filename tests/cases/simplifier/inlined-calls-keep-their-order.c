#include <stdio.h>

static int shared = 1;

static int bump(int *counter) { return *counter += 1; }
static int twice(int n) { return n + n; }
static int second(int ignored, int n) { (void)ignored; return n; }
static int when(int condition, int n) { return condition ? n : -1; }
static int after_write(int n) { shared = 50; return n; }
static int next(void) { return ++shared; }

static int first_multiple(int n) {
  for (int i = 1; i < 10; i++)
    if (i * n > 20) return i;
  return 0;
}

int main(void) {
  int local = 0, sum;
  sum = bump(&local) + bump(&local);
  printf("%d %d\n", sum, local);
  sum = twice(next());
  printf("%d %d\n", sum, shared);
  sum = second(next(), 7) + when(0, next());
  printf("%d %d\n", sum, shared);
  printf("%d\n", after_write(shared));
  shared += next();
  printf("%d %d %d\n", shared, first_multiple(7), first_multiple(local));
  return 0;
}
