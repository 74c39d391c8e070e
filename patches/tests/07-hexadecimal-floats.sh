# Hexadecimal constants keep their range and all their digits.
cat >test.c <<'END'
#include <assert.h>
int main(void) {
  assert(0x1p-16382L == 3.36210314311209350626e-4932L);
  assert(0x1.0000000000000002p0L - 1 == 0x1p-63);
  assert(0x1.00000000000000000000p0 == 1);
  assert(0x1.000001000000000001p0f == 0x1.000002p0);
  return 0;
}
END
"$TCC" test.c -o test
./test
