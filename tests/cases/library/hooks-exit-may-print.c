// not on gcc: replaces one of sprout's hooks
/* sprout_exit runs after the streams were flushed, yet what it prints is not lost. */
#include <sprout/runtime.h>
#include <stdio.h>

void sprout_exit(int status) {
  printf("status %d", status);
  putchar('\n');
  sprout_default_exit(0);
}

int main(void) { return 3; }

