#include <stdbool.h>
#include <stdio.h>

static bool truth(long long value) { return value; }

int main(void) {
  int target;
  bool pointer = &target, fraction = 0.25, wrapped = 256, flag = false;
  static bool constant = 0.5;
  struct { bool bit : 1; } packed = {2};
  printf("%d %d %d %d %d %zu\n", pointer, fraction, wrapped, constant, packed.bit, sizeof flag);
  printf("%d %d\n", truth(1LL << 40), truth(0));
  flag++;
  flag++;
  printf("%d ", flag);
  flag--;
  printf("%d ", flag);
  flag--;
  printf("%d ", flag);
  flag += 4;
  printf("%d ", flag);
  flag &= 2;
  printf("%d\n", flag);
  return 0;
}
// germ: refuses _Bool
