#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static int loops(int n) { for (;;) if (++n > 3) return n; }
static int both_arms(int n) { if (n) return 1; else return 2; }
static int every_case(int n) { switch (n) { case 0: return 1; default: return 2; } }
static int aborts(int n) { if (n) return n; abort(); }
static int asserts(int n) { if (n) return n; assert(0); }
static int jumps(int n) { again: if (n > 3) return n; n++; goto again; }
static int in_macro_loop(void) { do { return 1; } while (0); }

int main(void) {
  char text[] = "x", *null = 0;
  const char *constant = text;
  void *untyped = text;
  int (*function)(int) = NULL;
  printf("%d %d %d %d %d %d %d\n", loops(0), both_arms(0), every_case(0), aborts(1), asserts(1), jumps(0),
         in_macro_loop());
  printf("%d %d %d\n", constant == text, untyped == (null ? null : constant), function == 0);
  return 0;
}
// germ: refuses never defined: __assert_failed
