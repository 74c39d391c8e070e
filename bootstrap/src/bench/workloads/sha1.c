/* A hash: SHA-1 of generated text. The masks serve compilers whose integers are wider. */
#include <stdio.h>

#define WORD 0xffffffff

unsigned state[5];
unsigned schedule[80];
char block[64];

unsigned rotate(unsigned word, int count) {
  return ((word & (WORD >> count)) << count) | (word >> (32 - count));
}

void compress(char *bytes) {
  int i;
  unsigned a, b, c, d, e, mixed;
  for (i = 0; i < 16; i++) {
    schedule[i] = (bytes[0] << 24) | (bytes[1] << 16) | (bytes[2] << 8) | bytes[3];
    bytes += 4;
  }
  for (; i < 80; i++) {
    schedule[i] = rotate(schedule[i - 3] ^ schedule[i - 8] ^ schedule[i - 14] ^ schedule[i - 16], 1);
  }
  a = state[0];
  b = state[1];
  c = state[2];
  d = state[3];
  e = state[4];
  for (i = 0; i < 80; i++) {
    if (i < 20) mixed = (d ^ (b & (c ^ d))) + 0x5a827999;
    else if (i < 40) mixed = (b ^ c ^ d) + 0x6ed9eba1;
    else if (i < 60) mixed = ((b & c) | (d & (b | c))) + 0x8f1bbcdc;
    else mixed = (b ^ c ^ d) + 0xca62c1d6;
    mixed = (rotate(a, 5) + mixed + e + schedule[i]) & WORD;
    e = d;
    d = c;
    c = rotate(b, 30);
    b = a;
    a = mixed;
  }
  state[0] = (state[0] + a) & WORD;
  state[1] = (state[1] + b) & WORD;
  state[2] = (state[2] + c) & WORD;
  state[3] = (state[3] + d) & WORD;
  state[4] = (state[4] + e) & WORD;
}

int main(void) {
  int round, i;
  state[0] = 0x67452301;
  state[1] = 0xefcdab89;
  state[2] = 0x98badcfe;
  state[3] = 0x10325476;
  state[4] = 0xc3d2e1f0;
  for (i = 0; i < 64; i++) block[i] = ' ' + i;
  for (round = 0; round < 60 * SCALE; round++) {
    block[round % 64] = 'a' + round % 26;
    compress(block);
  }
  for (i = 0; i < 5; i++) printf("%d %d\n", state[i] >> 16, state[i] & 65535);
  return 0;
}
