# With more than four cases, TCC searches by halves.
cat >test.c <<'END'
#include <assert.h>
static int narrow(unsigned n) {
  switch (n) {
    case -1: return 1;
    case 1: case 2: case 3: case 4: case 5: return 2;
  }
  return 0;
}
static int wide(unsigned long long n) {
  switch (n) { case 10 ... 1ULL << 63: return 1; }
  return 0;
}
int main(void) {
  assert(narrow(-1) == 1 && narrow(5) == 2 && !narrow(6));
  assert(wide(11) && !wide(9) && !wide(-1));
}
END
"$TCC" -Werror test.c -o test
./test
