/* Output from a loop takes shorter ways through a script than other output does. */
#include <stdio.h>

int main(void) {
  static const int values[] = {0, 7, -1, 255, -2147483647 - 1, 2147483647};
  static union { int word; char text[12]; } packed = {.text = "-a\\c%d'\"$x"};
  for (int i = 0; i < 6; i++) {
    int n = values[i];
    printf("%d%d7%d|%x|%X|%o|%u|%5d|%-5d|%05d|%08x|", n, 3, i, n, n, n, n, n, n, n, n);
    printf("%s%s", i & 1 ? "-n" : "\\0101%", packed.text + packed.word % 2);
    putchar('0' + (n & 7));
    putchar('1');
    putchar('a' + (n & 15));
    putchar('1');
    putchar(9 + i / 5);
    if (i & 1) putchar('\\');
    else putchar('%');
    puts("1c");
  }
  for (int i = 0; i < 400; i++) putchar(' ' + i % 95);
  putchar('\n');
  return 0;
}
// germ: refuses a designated initializer
