#include <stdio.h>
#include <string.h>

int main(void) {
  unsigned words[3] = {0x04030201, 0x88776655, 0xffeeddcc};
  unsigned char *bytes = (unsigned char *)words;
  unsigned unaligned;
  printf("%d %d %d\n", bytes[2], bytes[7], ((signed char *)words)[7]);
  bytes[3] = 0x80;
  bytes[4] ^= 0xff;
  bytes[11]++;
  printf("%x %x %x\n", words[0], words[1], words[2]);
  memcpy(&unaligned, bytes + 3, 4);
  memmove(bytes + 1, bytes, 9);
  memset(bytes + 2, 0xab, 3);
  printf("%x %x %x %x\n", unaligned, words[0], words[1], words[2]);
  return 0;
}

