// not on sh: a shell has ten descriptors
/* Each of many open files has its own bytes. */
#include <stdio.h>
int main(void) {
  FILE *f[40], *out = fopen("digits.tmp", "w");
  char line[16];
  int i;
  fputs("0123456789\n", out);
  fclose(out);
  for (i = 0; i < 40; i++) f[i] = fopen("digits.tmp", "r");
  for (i = 28; i < 30; i++) printf("%d: [%.10s]\n", i, fgets(line, sizeof line, f[i]));
  return 0;
}
