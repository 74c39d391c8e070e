#include <stdio.h>

static signed char to_char(int value) { return value; }
static unsigned short to_ushort(int value) { return value; }
static int from_short(short value) { return value; }

int main(void) {
  static const int values[] = {0, 127, 128, 255, 256, -1, -129, 32768, 65535, 0x12345678, -2147483647 - 1};
  for (unsigned i = 0; i < sizeof values / sizeof *values; i++) {
    int v = values[i];
    unsigned char stored;
    int assigned = stored = v;
    printf("%d %d %d %d %d %d\n", to_char(v), to_ushort(v), from_short(v), assigned, (_Bool)v,
           (unsigned short)(signed char)v);
  }
  return 0;
}
// germ: refuses _Bool
