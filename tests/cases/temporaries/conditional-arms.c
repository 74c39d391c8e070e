// The arms of ?:, && and || make unequal numbers of temporaries.
#include <stdio.h>

#ifdef __sprout_script__
#define TURNS 12
#else
#define TURNS 10000000
#endif

struct pair { int x, y; };

static struct pair make(int x, int y) {
  struct pair made = {x, y};
  return made;
}

static struct pair add(struct pair a, struct pair b) { return make(a.x + b.x, a.y + b.y); }

int main(void) {
  struct pair plain = {7, 8}, chosen;
  int i, before = 11, right = 0;
  long long wide = 5;
  for (i = 0; i < 3; i++) {
    int after = 22;
    chosen = i == 0 ? plain : i == 1 ? make(1, 2) : add(make(10, 20), add(plain, make(100, 200)));
    printf("%d %d %d %d ", before, chosen.x, chosen.y, after);
    printf("%d %d\n", (i ? add(plain, plain) : plain).y, (int)(i & 1 ? wide * wide + wide : i));
  }
  for (i = 0; i < TURNS; i++) {
    right += (i & 1 ? add(make(i, 1), plain).y : 9) == 9 && (i & 2 || make(i, 3).y == 3);
  }
  printf("%d\n", right == TURNS);
  return 0;
}

