#include <stdio.h>

static int dense(int n) {
  switch (n) {
  case -2: return 3; case -1: return 1; case 0: return 4; case 1: return 15; case 2: return 9;
  case 4: return 26; case 5: return 5; case 6: return 35; case 7: return 8; case 8: return 97;
  }
  return -1;
}

static char kind(unsigned c) {
  switch (c) {
  case '0' ... '9': return 'd';
  case 'a' ... 'z': case 'A' ... 'Z': case '_': return 'l';
  case 0x7ffffff0 ... 0x80000010: return 'm';
  case 0xfffffff0 ... 0xffffffff: return 't';
  default: return '-';
  }
}

int main(void) {
  static const unsigned codes[] = {'/', '0', '9', ':', 'Z', '_', '`', 0x7fffffff, 0x80000000, 0x80000011, -1u};
  for (int n = -4; n < 11; n++) printf("%d ", dense(n));
  printf("%d\n", dense(-2147483647 - 1));
  for (int i = 0; i < 11; i++) putchar(kind(codes[i]));
  putchar('\n');
  return 0;
}
// germ: refuses a range of cases
