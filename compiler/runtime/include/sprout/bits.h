/* Counting and reordering bits. The builtins of those names call these. */
#ifndef _SPROUT_BITS_H
#define _SPROUT_BITS_H

int __clz32(unsigned), __clz64(unsigned long long);
int __ctz32(unsigned), __ctz64(unsigned long long);
int __ffs32(unsigned), __ffs64(unsigned long long);
int __popcount32(unsigned), __popcount64(unsigned long long);
int __parity32(unsigned), __parity64(unsigned long long);
unsigned short __bswap16(unsigned short);
unsigned __bswap32(unsigned);
unsigned long long __bswap64(unsigned long long);

#endif
