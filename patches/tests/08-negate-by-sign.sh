# Negation flips the sign of a NaN, of zero and of infinity.
cat >test.c <<'END'
#include <assert.h>
static const double constants[] = {-0.0, -1e999, -(-2.5f), -3.0L};
static unsigned high_word(double value) { return ((unsigned *)&value)[1]; }
int main(void) {
  volatile double zero = 0, nan = zero / zero;
  assert(high_word(-nan) == (high_word(nan) ^ 0x80000000));
  assert(high_word(-zero) == 0x80000000);
  assert(high_word(constants[0]) == 0x80000000 && high_word(constants[1]) == 0xfff00000);
  assert(constants[2] == 2.5 && constants[3] + 3 == 0);
  return 0;
}
END
"$TCC" test.c -o test
./test
