# Each of these is defined by the end of the file.
cat >test.c <<'END'
#include <assert.h>
int table[];
int table[] = {1, 2};
int lone[];
struct pair pair;
struct pair { int a, b; };
extern int padded[3], zeros[4];
int padded[] = {7}, zeros[];
int main(void) {
  assert(sizeof table == 2 * sizeof(int) && table[1] == 2);
  assert(lone[0] == 0 && pair.b == 0 && zeros[3] == 0);
  assert(sizeof padded == 3 * sizeof(int) && padded[2] == 0);
}
END
"$TCC" -Werror test.c -o test
./test
