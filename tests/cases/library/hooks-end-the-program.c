// not on gcc: replaces sprout's hooks
// status: 42
// stderr: main: Assertion `count == 0' failed.
/* A failed assertion reaches sprout_abort, and exit reaches sprout_exit after flushing. */
#include <assert.h>
#include <sprout/runtime.h>
#include <stdio.h>
#include <stdlib.h>

void sprout_abort(void) {
  printf("aborted, ");
  exit(40);
}

void sprout_exit(int status) {
  sprout_default_write(1, "then exited\n", 12);
  sprout_default_exit(status + 2);
}

int main(int count, char **arguments) {
  (void)arguments;
  assert(count == 0);
  return 0;
}
// germ: refuses never defined: __assert_failed
