# Each function has code that only a jump reaches.
cat >test.c <<'END'
#include <assert.h>
static int through_if(int n) {
  switch (n) {
    case 0: break;
    if (n) { case 1: n += 10; }
    n += 100;
  }
  return n;
}
static int past_else(void) {
  goto inside;
  if (0) { inside:; } else return 1;
  return 2;
}
static int condition(int n) {
  do {
    if (n < 3) continue;
    break;
  } while (++n);
  return n;
}
int main(void) {
  assert(through_if(1) == 111 && past_else() == 2 && condition(0) == 3);
}
END
"$TCC" -Werror test.c -o test
./test
