#include <stdio.h>

int main(void) {
  static const int counts[] = {0, 1, 31, 32, 33, 63};
  unsigned long long pattern = 0xfedcba9876543210ULL;
  for (int i = 0; i < 6; i++) {
    int n = counts[i];
    printf("%llx %llx %llx\n", pattern << n, pattern >> n, (long long)pattern >> n);
  }
  printf("%llx %llx %llx %x\n", pattern << 4, pattern >> 32, ~pattern & pattern >> 40, 1u << (pattern >> 60));
  return 0;
}

