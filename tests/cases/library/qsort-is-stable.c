/* Equal items keep their order, for every count and for items that are not one word. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int by_first_byte(const void *a, const void *b) {
  return *(const char *)a - *(const char *)b;
}

static int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

int main(void) {
  char pairs[7][3] = {"c1", "a1", "b1", "a2", "c2", "b2", "a3"};
  int numbers[9], wanted = 6;
  qsort(pairs, 7, 3, by_first_byte);
  for (int i = 0; i < 7; i++) printf("%s ", pairs[i]);
  for (int count = 0; count <= 9; count++) {
    for (int i = 0; i < count; i++) numbers[i] = (i * 7 + 3) % 11;
    qsort(numbers, count, sizeof *numbers, by_value);
    for (int i = 0; i < count; i++) printf("%x", numbers[i]);
    putchar(' ');
  }
  printf("%d", (int)((int *)bsearch(&wanted, numbers, 9, sizeof wanted, by_value) - numbers));
  wanted = 7;
  printf(" %d\n", !bsearch(&wanted, numbers, 9, sizeof wanted, by_value));
  return 0;
}

