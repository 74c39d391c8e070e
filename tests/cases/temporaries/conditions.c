// Each turn makes struct and 64-bit temporaries in a condition. If they piled up, ten million
// turns would overflow the stack.
#include <stdio.h>

#ifdef __sprout_script__
#define TURNS 20
#else
#define TURNS 10000000
#endif

struct triple { int a, b, c; };

static struct triple make(int n) {
  struct triple made = {n, n + 1, n + 2};
  return made;
}

static struct triple (*volatile opaque)(int) = make;

int main(void) {
  int n = 0, odd = 0;
  long long wide;
  while (opaque(n).a < TURNS) n++;
  printf("while %d\n", n == TURNS);
  do n--; while (opaque(n).b > 1 && make(n).c);
  printf("do %d\n", n);
  for (wide = 0; wide + 1 <= TURNS; wide = wide + opaque(0).b) {
    if (opaque((int)wide).a & 1) odd++;
    else continue;
  }
  printf("for and if %d\n", odd == TURNS / 2);
again:
  switch (opaque(n++).b < TURNS) {
  case 1: goto again;
  }
  printf("switch %d\n", n == TURNS);
  return 0;
}

