#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>

int main(void) {
  char text[16] = "12 apples\nrest", word[8], *grown;
  FILE *stream = fmemopen(text, 14, "r");
  size_t length;
  int number;
  fscanf(stream, "%d %7s", &number, word);
  printf("%d %s %ld %d %d\n", number, word, ftell(stream), fileno(stream), __fwritable(stream));
  fseek(stream, -4, SEEK_END);
  printf("%s", fgets(word, sizeof word, stream));
  printf(" %d\n", feof(stream));
  fclose(stream);

  stream = fmemopen(text, sizeof text, "a");
  fputs("+toolong", stream);
  printf("%d ", fflush(stream) || ferror(stream));
  fclose(stream);
  printf("%.15s\n", text);

  stream = open_memstream(&grown, &length);
  for (number = 0; number < 12; number++) fprintf(stream, "%d,", number);
  fflush(stream);
  printf("%s %d\n", grown, (int)length);
  fseek(stream, 2, SEEK_SET);
  fputc('X', stream);
  fclose(stream);
  printf("%.*s\n", (int)length, grown);
  free(grown);
  return 0;
}
// germ: refuses never defined: fmemopen
