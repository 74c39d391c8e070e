// A temporary made for one argument, or for the callee, must not come between the arguments.
#include <stdio.h>

#ifdef __sprout_script__
#define TURNS 10
#else
#define TURNS 10000000
#endif

struct pair { int x, y; };
typedef int combiner(int, struct pair, int);
struct holder { int padding; combiner *function; };

static struct pair make(int x, int y) {
  struct pair made = {x, y};
  return made;
}

static int digits(int a, struct pair p, int b) { return a * 1000 + p.x * 100 + p.y * 10 + b; }

static struct holder hold(combiner *function) {
  struct holder made = {0, function};
  return made;
}

static long long sum(int a, long long b, int c, long long d) { return a + b + c + d; }

int main(void) {
  combiner *volatile indirect = digits;
  long long big = 1LL << 33;
  int i, right = 0;
  printf("%d\n", digits(make(1, 9).x, make(2, 3), make(9, 4).y));
  printf("%d\n", indirect(1, make(make(5, 0).x, make(0, 6).y), 7));
  printf("%d\n", hold(digits).function(make(8, 0).x, make(7, 6), 5));
  printf("%d %lld %d\n", 1, sum(1, big * 2, (int)(big >> 32), sum(0, big, 0, -big + 5)), 2);
  for (i = 0; i < TURNS; i++) right += hold(indirect).function(1, make(2, 3), make(i, 4).y) == 1234;
  printf("%d\n", right == TURNS);
  return 0;
}

