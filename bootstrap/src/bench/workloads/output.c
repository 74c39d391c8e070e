/* Output: formatted lines, strings and single characters. */
#include <stdio.h>

void bar(int size) {
  while (size > 0) {
    if (size % 5) putchar('-');
    else putchar('+');
    size--;
  }
  putchar('\n');
}

int main(void) {
  int line;
  char *parity;
  for (line = 0; line < 1200 * SCALE; line++) {
    if (line & 1) parity = "odd";
    else parity = "even";
    printf("%d is %s, ", line, parity);
    printf("%d %x %c ", line % 1000 * 31 - 5000, line, 'a' + line % 26);
    bar(line % 16);
    if (line % 4 == 0) printf("a line of plain text\n");
  }
  return 0;
}
