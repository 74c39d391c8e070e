# A program in memory has its arguments, environment, exit handlers and output.
cat >test.c <<'END'
#include <stdio.h>
#include <stdlib.h>
static void finish(void) { printf("c"); }
int main(int count, char **arguments) {
  atexit(finish);
  printf("%s%s", arguments[count - 1], getenv("WORD"));
  return 0;
}
END
[ "$(WORD=b "$TCC" -run test.c a)" = abc ]
