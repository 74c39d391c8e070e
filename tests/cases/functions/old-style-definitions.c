#include <stdio.h>

int later();
double scaled();

static int narrow(c, s, text, implied)
char *text;
char c;
unsigned short s;
{
  return c + s + text[1] + implied;
}

int main() {
  int (*unchecked)() = later;
  printf("%d\n", narrow(0x1ff, -1, "AB", 4));
  printf("%d %d %d\n", later(1, 2), unchecked(3, 4), (int)scaled(1.5f, 4LL));
  return 0;
}

int later(a, b) int a, b; { return a * 10 + b; }

double scaled(factor, count) float factor; long long count; { return factor * count; }
// germ: refuses a K&R parameter list
