// status: 3
#include <stdio.h>
#include <stdlib.h>

static int ready;

__attribute__((constructor)) static void plain(void) { printf("plain %d\n", ++ready); }
__attribute__((constructor(200))) static void second(void) { printf("200 %d\n", ++ready); }
__attribute__((constructor(101))) static void first(void) { printf("101 %d\n", ++ready); }
__attribute__((destructor)) static void last(void) { puts("destructor"); }
static void at_exit(void) { puts("atexit"); }

int main(void) {
  atexit(at_exit);
  printf("main %d\n", ready);
  return ready;
}
// germ: refuses the attribute constructor
