// not on mawk: it ends the program
/* A failed read is not taken for the end of the file. */
#include <stdio.h>
int main(void) {
  FILE *f = fopen("/proc/self/mem", "r");
  if (!f) return 2;
  while (fgetc(f) != EOF) {}
  printf("ferror: %d\n", !!ferror(f));
  return 0;
}
