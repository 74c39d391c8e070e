// status: 5
/* Handlers run last first, one added on the way runs too, and destructors follow them. */
#include <stdio.h>
#include <stdlib.h>

static void late(void) { printf(" late"); }
static void first(void) { printf(" first"); }
static void second(void) {
  printf(" second");
  atexit(late);
}
__attribute__((destructor)) static void last(void) { printf(" destructor, no newline"); }

int main(void) {
  atexit(first);
  atexit(second);
  printf("main");
  exit(5);
}
// germ: refuses the attribute destructor
