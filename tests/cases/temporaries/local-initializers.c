// A temporary in an initializer must not shift the local that it initializes, nor the next one.
#include <stdio.h>

#ifdef __sprout_script__
#define TURNS 10
#else
#define TURNS 10000000
#endif

struct pair { int x, y; };

static struct pair make(int x, int y) {
  struct pair made = {x, y};
  return made;
}

int main(void) {
  int first = 1, second = make(2, 3).y, *where = &second, third = make(4, 5).x + *where;
  struct pair whole = make(make(6, 0).x, 7);
  int list[3] = {make(8, 0).x, 9, make(0, 10).y};
  long long wide = (long long)third * 1000000000 + first;
  int i, right = 0;
  printf("%d %d %d %d %d\n", first, second, third, whole.x, whole.y);
  printf("%d %d %d %lld\n", list[0], list[1], list[2], wide);
  for (i = 0; i < TURNS; i++) {
    int a = make(i, 1).y;
    struct pair b = make(a, i);
    long long c = wide + b.y;
    right += a == b.x && c - i == wide;
  }
  printf("%d\n", right == TURNS);
  return 0;
}

