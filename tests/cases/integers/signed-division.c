#include <stdio.h>

int main(void) {
  static const int values[] = {0, 1, -1, 7, -7, 8, -8, 1000003, 2147483647, -2147483647 - 1};
  for (int i = 0; i < 10; i++) {
    int a = values[i], b = values[i % 6 + 3];
    printf("%d %d | %d %d %d %d", a / b, a % b, a / 2, a % 2, a / 8, a % 8);
    printf(" | %d %d %d %d | %u %u %u\n", a / 7, a % 10, a / -4, a % -3, a / 7u, a % 10u, a / 0x80000001u);
  }
  return 0;
}

