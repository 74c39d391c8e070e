/* An appending stream stands at the end of the file, whoever wrote last. */
#include <stdio.h>
int main(void) {
  int c;
  FILE *f = fopen("journal.tmp", "w"), *g;
  fputs("one\n", f); fclose(f);
  f = fopen("journal.tmp", "a"); g = fopen("journal.tmp", "ab");
  fputs("two\n", f); fflush(f); printf("%ld\n", ftell(f));
  fputs("three\n", g); fflush(g); printf("%ld\n", ftell(g));
  fputs("four\n", f); fflush(f); printf("%ld\n", ftell(f));
  fclose(f); fclose(g);
  printf("exclusive refused %d\n", fopen("journal.tmp", "wx") == NULL);
  f = fopen("journal.tmp", "r");
  while ((c = getc(f)) != EOF) putchar(c);
  fclose(f);
  return 0;
}
