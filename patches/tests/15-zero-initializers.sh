# Members that an initializer names keep their values, and the rest are zero.
cat >test.c <<'END'
#include <assert.h>
#include <string.h>
struct flags { int a : 3, b : 3; };
struct shape { char kind; union { struct { short width, height; }; long long id; }; int last; };
static void dirty_the_stack(void) { char bytes[256]; memset(bytes, 255, sizeof bytes); }
static void check(void) {
  struct flags flags = {1};
  struct shape shape = {'s', {{5, 6}}};
  assert(flags.a == 1 && flags.b == 0);
  assert(shape.kind == 's' && shape.width == 5 && shape.height == 6 && shape.last == 0);
}
int main(void) {
  dirty_the_stack();
  check();
  return 0;
}
END
"$TCC" test.c -o test
./test
