/* A program may use POSIX's names for things of its own. */
#include <stdio.h>
#include <stdlib.h>

int read, open = 2;
const char *write(void) { return "own write"; }
int close(int a, int b) { return a + b; }

int main(void) {
  char line[16];
  FILE *file = fopen("file", "w");
  fputs(write(), file);
  fclose(file);
  printf("%s %d\n", fgets(line, sizeof line, fopen("file", "r")), close(read, open));
  return 0;
}
// germ: refuses both a function and a variable: read
