# An assignment has the value that it stored.
cat >test.c <<'END'
#include <assert.h>
static int unconverted();
int main(void) {
  unsigned char byte = 255;
  short half = 30000;
  assert(!++byte);
  assert(unconverted(byte = 300) == 44);
  assert(unconverted(half += half) == -5536);
  return 0;
}
static int unconverted(int value) { return value; }
END
"$TCC" test.c -o test
./test
