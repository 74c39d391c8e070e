#include <stdio.h>
#include <string.h>

struct shared_unit { char a; int b : 4; short c : 9; char d; };
struct no_straddle { char a : 5, b : 5; int c : 30; };
struct zero_width { char a : 1; int : 0; char b : 1; };
struct wide { int a : 20; long long b : 40; unsigned long long c : 33; };

static void dump(const void *object, size_t size) {
  for (size_t i = 0; i < size; i++) printf("%02x", ((const unsigned char *)object)[i]);
  putchar('\n');
}

int main(void) {
  static struct shared_unit shared = {1, -1, 0x55, 2};
  static struct no_straddle apart = {-1, 1, -1};
  static struct zero_width zero = {-1, -1};
  static struct wide wide = {1, -2, 0x100000003};
  dump(&shared, sizeof shared);
  dump(&apart, sizeof apart);
  dump(&zero, sizeof zero);
  dump(&wide, sizeof wide);
  shared.b = 2, shared.c = -1, wide.b -= 1LL << 35, wide.c++;
  dump(&shared, sizeof shared);
  dump(&wide, sizeof wide);
  printf("%lld %llu\n", (long long)wide.b, (unsigned long long)wide.c);
  return 0;
}
// germ: refuses a bit-field whose type is wider than int
