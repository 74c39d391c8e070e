# A jump to a return instruction in any kind of data ends with a signal.
cat >test.c <<'END'
#include <stdlib.h>
unsigned char data[1] = {1}, zeros[1];
int main(int argc, char **argv) {
  unsigned char stack[1], *places[] = {data, zeros, stack, malloc(1)};
  unsigned char *place = places[atoi(argv[1])];
  *place = 0xc3;
  if (argc > 2) ((void (*)(void))place)();
}
END
"$TCC" -c test.c
grep -a -c .note.GNU-stack test.o
"$TCC" test.o -o test
# shellcheck disable=SC3045 # Every shell that runs these tests has it.
ulimit -c 0
for place in 0 1 2 3; do
  ./test $place
  "$TCC" -run test.c $place
  if ./test $place jump || "$TCC" -run test.c $place jump; then exit 1; fi
done
