# Only a bit-field that fits an int becomes one.
cat >test.c <<'END'
#include <assert.h>
struct __attribute__((packed)) { unsigned narrow : 3, word : 32; } s;
int main(int c, char **argv) {
  assert(s.narrow - 2 < 0 && s.narrow++ - 2 < 0);
  assert(s.word - 2 > 0 && (c ? s.word : 0) - 2 > 0);
  s.narrow = 2.5 * c;
  assert(s.narrow == 2);
}
END
"$TCC" -Werror test.c -o test
./test
