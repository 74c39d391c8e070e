#include <stdio.h>

#define TYPE(x) _Generic(x, int: "int", unsigned: "unsigned", long: "long", unsigned long: "ulong", \
                         long long: "llong", unsigned long long: "ullong")

int main(void) {
  printf("%s %s %s %s\n", TYPE(2147483647), TYPE(2147483648), TYPE(0x80000000), TYPE(020000000000));
  printf("%s %s %s %s\n", TYPE(0x100000000), TYPE(0x8000000000000000), TYPE(4294967296u), TYPE(1lu));
  printf("%s %s %s %s\n", TYPE(1L), TYPE(0xffffffffL), TYPE(1L + 1U), TYPE(-2147483648));
  printf("%d %d %d %d %d\n", 017, 0XaB, 0b101, '\377', '\x41');
  printf("%d %d %d %d %d %d\n", '\a', '\b', '\f', '\v', '\?', '\0');
  return 0;
}
// germ: refuses _Generic
