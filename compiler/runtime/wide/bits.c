/* Counting and reordering bits. A count of zeros in 0 is the width. */
#include <sprout/bits.h>

int __popcount32(unsigned bits) {
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  bits = (bits + (bits >> 4)) & 0x0f0f0f0f;
  bits += bits >> 8;
  return (bits + (bits >> 16)) & 63;
}

int __popcount64(unsigned long long bits) { return __popcount32(bits) + __popcount32(bits >> 32); }

int __parity32(unsigned bits) { return __popcount32(bits) & 1; }

int __parity64(unsigned long long bits) { return __popcount64(bits) & 1; }

int __clz32(unsigned bits) {
  int shift;
  for (shift = 1; shift < 32; shift *= 2) bits |= bits >> shift;
  return 32 - __popcount32(bits);
}

int __clz64(unsigned long long bits) {
  return bits >> 32 ? __clz32(bits >> 32) : 32 + __clz32(bits);
}

int __ctz32(unsigned bits) { return __popcount32(~bits & (bits - 1)); }

int __ctz64(unsigned long long bits) {
  return (unsigned)bits ? __ctz32(bits) : 32 + __ctz32(bits >> 32);
}

int __ffs32(unsigned bits) { return bits ? __ctz32(bits) + 1 : 0; }

int __ffs64(unsigned long long bits) { return bits ? __ctz64(bits) + 1 : 0; }

unsigned short __bswap16(unsigned short bytes) { return bytes << 8 | bytes >> 8; }

unsigned __bswap32(unsigned bytes) {
  return (unsigned)__bswap16(bytes) << 16 | __bswap16(bytes >> 16);
}

unsigned long long __bswap64(unsigned long long bytes) {
  return (unsigned long long)__bswap32(bytes) << 32 | __bswap32(bytes >> 32);
}
