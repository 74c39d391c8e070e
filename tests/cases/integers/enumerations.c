#include <stdio.h>

enum colour { RED, GREEN = 5, BLUE, SAME = GREEN, DERIVED = BLUE * 2 + RED, };
enum sign { MINUS = -1, ZERO, PLUS };
enum { TOP = 0x7fffffff };

int main(void) {
  enum colour colour = BLUE;
  enum sign sign = MINUS;
  printf("%d %d %d %d %d %zu\n", RED, colour, SAME, DERIVED, TOP, sizeof colour);
  printf("%d %d %d\n", sign < 0, colour - 7 < 0, BLUE - 7 < 0);
  {
    enum { RED = RED + 40, GREEN };
    printf("%d %d\n", RED, GREEN);
  }
  return 0;
}

