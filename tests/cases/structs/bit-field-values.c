#include <stdio.h>

struct flags { unsigned low : 3; int middle : 5; unsigned : 2; unsigned high : 22; int whole : 32; int one : 1; };

static void show(struct flags f) { printf("%d %d %d %d %d\n", f.low, f.middle, f.high, f.whole, f.one); }

int main(void) {
  static struct flags fixed = {5, -7, 0x3fffff, -9, -1};
  struct flags f = {.middle = 15};
  int nine = 9;
  show(fixed);
  printf("%d ", f.low = nine);
  printf("%d ", ++f.middle);
  printf("%d ", f.high--);
  printf("%d\n", f.low += 14);
  f.middle /= 3;
  f.one |= 1;
  show(f);
  printf("%d %d %d\n", f.low - 8 < 0, -f.high < 0, f.low > -1);
  return 0;
}
// germ: refuses a designated initializer
