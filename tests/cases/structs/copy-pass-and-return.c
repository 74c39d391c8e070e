#include <stdio.h>

struct one { char c; };
struct three { char c[3]; };
struct six { short s[3]; };
struct large { int n[20]; char tail; };

static struct one next_one(struct one v) { v.c++; return v; }
static struct three next_three(struct three v) { v.c[2]++; return v; }
static struct six next_six(struct six v) { v.s[2]--; return v; }
static struct large next_large(struct large v) { v.n[19] += v.tail++; return v; }

int main(void) {
  struct one one = {'a'};
  struct three three[3] = {{"ab"}, {{1, 2, 3}}, {{7, 8, 9}}};
  struct six six = {{1, 2, -3}};
  struct large large = {{[19] = 5}, 2}, copy, chained;
  three[1] = next_three(next_three(three[1]));
  chained = copy = next_large(large);
  printf("%c %c\n", next_one(one).c, one.c);
  printf("%d %d %d %d\n", three[0].c[2], three[1].c[0], three[1].c[2], three[2].c[0]);
  printf("%d %d\n", next_six(six).s[2], six.s[2]);
  printf("%d %d %d ", large.n[19], copy.n[19], chained.tail);
  printf("%d\n", (copy = large).tail);
  return 0;
}
// germ: refuses a designated initializer
