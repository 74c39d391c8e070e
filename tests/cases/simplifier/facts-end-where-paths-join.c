#include <stdio.h>

struct pair { int a, b; };

static struct pair swapped(struct pair p) { return (struct pair){p.b, p.a}; }

int main(int argc, char **argv) {
  struct pair p = {1, 2}, previous = {0, 0};
  long long older = 0, newer = 1;
  int turns = 0;
  (void)argv;
  for (int i = 0; i < 3; i++) {
    printf("%d %d\n", previous.a, p.a);
    previous = p;
    p = swapped(p);
  }
  p.a = 5;
again:
  printf("%d\n", p.a);
  p.a = 6;
  if (++turns < 2) goto again;
  p.a = 7;
  do {
    p.b = 8;
    if (argc) break;
    p.b = 9;
  } while (0);
  switch (argc) {
  case 0: p.a = 10; /* fall through */
  case 1: printf("%d %d\n", p.a, p.b);
  }
  while (newer < 100) {
    long long sum = older + newer;
    older = newer;
    newer = sum;
  }
  printf("%d %d\n", (int)older, (int)newer);
  return 0;
}
// germ: refuses a compound literal
