#include <stdio.h>

static const unsigned values[] = {1, 7, 0x7fffffff, 0x80000000, 0x9e3779b9, 0xffffffff};

int main(void) {
  for (int i = 0; i < 6; i++) {
    for (int j = 0; j < 6; j++) {
      unsigned a = values[i], b = values[j];
      printf("%x %x %x %x %x %d\n", a + b, a - b, a * b, a / b, a % b, (a < b) + 2 * (a >= b) + 4 * (a > b));
    }
  }
  return 0;
}

