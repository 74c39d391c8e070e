#include <stdio.h>

int main(void) {
  unsigned char big = 200, small = 7;
  signed char negative = -5;
  unsigned short full = 65535;
  unsigned three = 3;
  int minus = -96;
  _Bool yes = 1;
  printf("%d %d %d %d\n", big + big, small - big, ~small, -small);
  printf("%d %d %d\n", negative < small, minus < three, minus / 3 == (int)(minus / three));
  printf("%d %d %d\n", minus >> three, full + 1, yes + yes);
  printf("%d %d\n", big << 8, (full << 4) >> 18);
  printf("%zu %zu %zu %zu\n", sizeof 'a', sizeof(big + big), sizeof(+negative), sizeof(big ? small : small));
  printf("%zu %zu %zu\n", sizeof(1 << 2LL), sizeof(1LL < 2LL), sizeof(!1.0));
  printf("%d %d %d\n", -1L < 1U, -1LL < 1U, -1LL < 1ULL);
  return 0;
}
// germ: refuses _Bool
