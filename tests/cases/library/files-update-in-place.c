/* One stream reads and writes by turns, across its buffer's edges. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

static char large[3 * BUFSIZ], back[sizeof large];

int main(void) {
  char text[16] = "";
  FILE *file = tmpfile();
  for (size_t i = 0; i < sizeof large; i++) large[i] = i % 251;
  fputs("head", file);
  fwrite(large, 1, sizeof large, file);
  fseek(file, 1, SEEK_SET);
  fgetc(file);
  fseek(file, 0, SEEK_CUR);
  fputs("AD", file);
  printf("%ld ", ftell(file));
  rewind(file);
  fread(text, 1, 4, file);
  printf("%s %d", text, fread(back, 1, sizeof back, file) == sizeof back);
  printf(" %d\n", memcmp(large, back, sizeof back));
  fclose(file);

  file = fopen("a", "a+");
  fputs("12", file);
  rewind(file);
  fputs("34", file);
  printf("%ld ", ftell(file));
  fclose(file);
  printf("%d", !fopen("a", "wx") && errno == EEXIST);
  printf(" %d", rename("a", "b"));
  printf(" %s", fgets(text, sizeof text, freopen("b", "r", stdin)));
  printf(" %d", remove("b"));
  printf(" %d\n", remove("b"));
  return 0;
}
// germ: refuses never defined: tmpfile
