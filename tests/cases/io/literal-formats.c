/* Scripts print these without the library's formatter. */
#include <limits.h>
#include <stdio.h>

static int noisy(int value) {
  printf("<%d>", value);
  return value;
}

int main(void) {
  static const int values[] = {0, 7, -7, 10, 255, 4096, -100000, INT_MAX, INT_MIN, -1};
  char word[] = "wo%d\\n", *none = NULL;
  int zero = values[0];
  for (int i = 0; i < 10; i++) {
    int v = values[i];
    printf("%d|%i|%5d|%-5d|%05d|%u|%12u|%x|%08X|%o|%ld|%zu\n", v, v, v, v, v, v, v, v, v, v, (long)v,
           (size_t)v);
  }
  printf("%d %d\n", -zero, zero * -5);
  printf("%s|%10s|%-10s|%2s|%s|%s|100%%\n", word, word, word, word, "lit%d", none);
  printf("%c%c%c%c%d\n", 'a', word[0], word[1] + 256, '1', 2);
  printf("-n %d-%d\n", noisy(1), 2);
  printf("cut\0 off %d", noisy(3));
  printf("\n'$(x)' `y` \"\\c\\0101\" \001\t\1771\n");
  printf("surplus\n", noisy(4));
  puts("%d");
  puts(word);
  fputs(word, stdout);
  fputc('\n', stdout);
  putchar(noisy('7'));
  fprintf(stdout, "%d\n", printf("counted"));
  return 0;
}
