#include <stdio.h>

int main(void) {
  int c, count = 0;
  while ((c = getchar()) != EOF) {
    printf("%d ", c);
    putchar(c);
    count++;
  }
  printf("\n%d bytes, %d %d\n", count, feof(stdin) != 0, getchar());
  return 0;
}

