# A label names the symbol of its own declarator.
cat >test.c <<'END'
#include <assert.h>
int old_name(int) __asm__("new_name");
int old_name(int x) { return x + 1; }
int new_name(int);
int first __asm__("renamed") = 1, second = 2;
extern int other __asm__("second");
int main(void) {
  extern int renamed;
  assert(new_name(1) == 2 && renamed == 1 && other == 2);
}
END
"$TCC" -Werror test.c -o test
./test
