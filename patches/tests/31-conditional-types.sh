# Types as _Generic and sizeof see them.
cat >test.c <<'END'
#include <assert.h>
#define HAS(value, type) _Generic(value, type: 1, default: 0)
enum one { ONE } one;
enum two { TWO };
struct pair { int a, b; } x = {1, 2}, y = {3, 4};
int main(int c, char **argv) {
  char text[2];
  const char *name = "";
  void *any = 0;
  assert(HAS(c ? text : name, const char *) && HAS(c ? name : any, const void *));
  assert(HAS(c ? (void *)0 : text, char *) && HAS(c ? 0LL : text, char *));
  assert(sizeof(c ? text : text) == sizeof(char *) && sizeof(c ? main : main) == sizeof &main);
  assert((0 ? x : y).b == 4 && (c ? main : 0) == main);
  assert(HAS(one, enum one) && !HAS(one, enum two));
  assert(HAS(&text, char (*)[2]) && !HAS(&text, char (*)[3]));
}
END
"$TCC" -Werror test.c -o test
./test
