# Casts, assignments and returns round.
cat >test.c <<'END'
#include <assert.h>
static float narrow(double value) { return value; }
int main(void) {
  double tenth = 0.1;
  long long odd = 9007199254740993;
  float stored;
  assert((float)tenth != tenth);
  assert(narrow(tenth) != tenth);
  assert((stored = tenth) != tenth);
  assert((long long)(double)odd == odd - 1);
  return 0;
}
END
"$TCC" test.c -o test
./test
