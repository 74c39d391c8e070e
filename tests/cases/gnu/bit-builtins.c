#include <stdio.h>

enum { FOLDED = __builtin_ctz(8) + __builtin_popcountll(-1) + __builtin_clzll(1) + __builtin_bswap16(0x100) };

int main(void) {
  static const unsigned long long values[] = {1, 0x80000000, 0x00f0000000001200, 0xffffffffffffffff};
  int i;
  printf("%d %d %d\n", FOLDED, __builtin_ffs(0), __builtin_clzl(1) == 8 * sizeof(long) - 1);
  for (i = 0; i < 4; i++) {
    unsigned long long wide = values[i];
    unsigned word = wide;
    printf("%d %d %d %d %d, ", __builtin_clz(word), __builtin_ctz(word), __builtin_ffs(word),
           __builtin_popcount(word), __builtin_parity(word));
    printf("%d %d %d %d, ", __builtin_clzll(wide), __builtin_ctzll(wide << 31), __builtin_ffsll(wide << 40),
           __builtin_popcountll(wide));
    printf("%x %x %llx\n", __builtin_bswap16(word), __builtin_bswap32(word), (unsigned long long)__builtin_bswap64(wide));
  }
  return 0;
}
// germ: refuses __builtin_ctz
