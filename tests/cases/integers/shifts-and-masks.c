#include <stdio.h>

int main(void) {
  static const int counts[] = {0, 1, 7, 16, 30, 31};
  unsigned pattern = 0xdeadbeef;
  int negative = -559038737;
  for (int i = 0; i < 6; i++) {
    int n = counts[i];
    printf("%x %x %d %x\n", pattern << n, pattern >> n, negative >> n, pattern << n | pattern >> (-n & 31));
    printf("%x %x %x\n", pattern & (1u << n), pattern | ~(~0u >> n), negative ^ (pattern >> n));
  }
  printf("%x %x %x %x\n", pattern & 0xff, pattern & 0xff00, negative & ~15, negative | 0x100);
  printf("%d %d %u\n", negative >> 31, negative & 7, pattern >> 31);
  return 0;
}

