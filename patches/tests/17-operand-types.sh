# sizeof and _Generic see the converted types.
cat >test.c <<'END'
#include <assert.h>
int main(void) {
  char array[30];
  assert(sizeof !1 == sizeof(int));
  assert(sizeof(0, array) == sizeof(char *));
  assert(_Generic(main, int (*)(void): 1, default: 0));
  return 0;
}
END
"$TCC" test.c -o test
./test
