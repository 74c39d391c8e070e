/* Widths, sets and suppression; a mismatch leaves its character for the next read. */
#include <stdio.h>

int main(void) {
  char word[16], rest[16], letter;
  int a, b, used;
  long long big;
  double real;
  printf("%d", scanf("%2d%i %3s%[^,],%*d %lld%lf%n", &a, &b, word, rest, &big, &real, &used));
  printf(": %d %d %s [%s] %lld %g %d\n", a, b, word, rest, big, real, used);
  printf("%d", scanf("%d", &a));
  printf(" %c\n", getchar());
  printf("%d\n", scanf("%d", &a));
  printf("%d", sscanf("b-]a 5% x", "%[]a-c-] %d%% %c", word, &a, &letter));
  printf(": %s %d %c\n", word, a, letter);
  printf("%d %d\n", sscanf("", "%d", &a), sscanf("0xp", "%lf", &real));
  return 0;
}

