/* Functions that return before they need a frame, or leave theirs before a last call. */
#include <stdarg.h>
#include <stdio.h>

#define APART __attribute__((noinline))

volatile int one = 1;

APART int mix(int a, int b, int c) { return a * 100 + b * 10 + c; }
APART int mix_five(int a, int b, int c, int d, int e) { return mix(a, b, c) * 100 + d * 10 + e; }

APART int rotated(int a, int b, int c) { return mix(c, a, b); }
APART int pops_its_own(int a, int b, int c, int d) { return mix(d, c, b + a); }

APART int keeps_many(int a, int b, int c) {
  int d = mix(0, 0, a), e = mix(0, 0, b), f = mix(0, 0, c);
  return mix(a + d, b + e, c + f);
}

APART int reads_late(int *local) {
  volatile int scratch[4] = {9, 9, 9, 9};
  return *local + scratch[one];
}

APART int lends_a_local(int a) {
  int local = a + 1;
  return reads_late(&local);
}

APART int second(va_list list) {
  (void)va_arg(list, int);
  return va_arg(list, int);
}

APART int lends_its_arguments(int count, ...) {
  va_list list;
  va_start(list, count);
  count = second(list);
  va_end(list);
  return count;
}

APART int changes_a_parameter_first(int a, int b) {
  int before = a * 2;
  a += b;
  if (a < 3) return b;
  if (b++ == 7) return before;
  return mix(a, b, 0) + mix(0, before, a);
}

APART int jumps_back_to_its_head(int a) {
again:
  if (a > 500) return a;
  a = mix(0, a, 1);
  goto again;
}

APART int tests_a_pushed_parameter(int a, int b, int c, int d) {
  if (d == 0) return c;
  return mix(a, b, c) + d;
}

int main(void) {
  printf("%d %d\n", rotated(one, 2, 3), mix_five(one, 2, 3, 4, 5));
  printf("%d %d\n", pops_its_own(one, 2, 4, 5), keeps_many(one, 2, 3));
  printf("%d %d\n", lends_a_local(one), lends_its_arguments(2, 5, 6));
  printf("%d %d\n", changes_a_parameter_first(one, 1), changes_a_parameter_first(one, 7));
  printf("%d %d\n", changes_a_parameter_first(one, 4), jumps_back_to_its_head(one));
  printf("%d %d\n", tests_a_pushed_parameter(one, 2, 3, 0), tests_a_pushed_parameter(one, 2, 3, 4));
  return 0;
}
