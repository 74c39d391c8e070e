/* Writing, appending, reading by line, pushing back, and seeking in a file being read. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  char line[6], *whole = NULL;
  size_t room = 0;
  FILE *file = fopen("notes", "w");
  fprintf(file, "one %d\nlonger line\n", 1);
  printf("%d ", fgetc(file));
  printf("%d\n", ferror(file) != 0);
  fclose(file);
  file = fopen("notes", "a");
  fwrite("last", 2, 2, file);
  fclose(file);

  file = fopen("notes", "rb");
  while (fgets(line, sizeof line, file)) printf("[%s]", line);
  printf(" %d %ld\n", feof(file) != 0, ftell(file));
  fseek(file, 4, SEEK_SET);
  printf("%c", fgetc(file));
  ungetc('X', file);
  printf(" %ld %d ", ftell(file), feof(file));
  while (getline(&whole, &room, file) > 0) printf("<%s>", whole);
  fseek(file, -3, SEEK_END);
  printf(" %d", (int)fread(line, 2, 3, file));
  rewind(file);
  printf(" %c %d\n", getc(file), fputc('x', file));
  free(whole);
  fclose(file);
  file = fopen("absent", "r");
  printf("%d %d\n", !file, errno == ENOENT);
  return 0;
}
// germ: refuses never defined: getline
