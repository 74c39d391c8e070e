# Inner declarations hide outer ones, and an enum gets its sign late.
cat >test.c <<'END'
#include <assert.h>
int shared = 1;
struct item { char code; };
typedef enum suit suit;
enum suit { CLUBS = -1 };
int one(void) { return 1; }
int main(void) {
  suit low = CLUBS;
  int shared = 2;
  static int one = 3;
  struct item;
  struct { struct item *held; } holder;
  struct item { int id, count; };
  assert(low < 0 && sizeof *holder.held == 2 * sizeof(int));
  {
    extern int shared, one(void);
    assert(shared == 1 && one() == 1);
  }
  assert(shared == 2 && one == 3);
}
END
"$TCC" -Werror test.c -o test
./test
