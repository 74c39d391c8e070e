// not on sh, awk: these calls need a kernel
/* A process that read one line of a shared file leaves the rest for the next. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
  char line[16];
  FILE *file = tmpfile();
  fputs("first\nsecond\n", file);
  rewind(file);
  if (!fork()) exit(!fgets(line, sizeof line, file));
  wait(NULL);
  fputs(fgets(line, sizeof line, file), stdout);
  return 0;
}
// germ: refuses never defined: fork
