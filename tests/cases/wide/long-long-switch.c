#include <stdio.h>

static int classify(long long value) {
  switch (value) {
  case 1: return 1;
  case 0x100000001LL: return 2;
  case -1: return 3;
  case 0xffffffffLL: return 4;
  case 0x200000000LL ... 0x300000005LL: return 5;
  default: return 0;
  }
}

int main(void) {
  static const long long values[] = {1, 0x100000001, -1, 0xffffffff, 0x2ffffffff, 0x300000006, 0x400000001};
  for (int i = 0; i < 7; i++) printf("%d\n", classify(values[i]));
  return 0;
}
// germ: refuses a range of cases
