# Of the files that hold an inline function, the one that says extern defines it.
echo 'inline int twice(int x) { return 2 * x; }' >twice.h
cat >one.c <<'END'
#include "twice.h"
extern int twice(int);
extern inline int three(void) { return 3; }
int (*address)(int) = twice;
END
cat >test.c <<'END'
#include "twice.h"
extern int three(void), (*address)(int);
int main(void) { return twice(three()) != 6 || address != twice; }
END
"$TCC" test.c one.c -o test
./test
# GNU C89 lets every file say extern inline.
echo 'extern inline int three(void) { return 3; }' >gnu.c
if "$TCC" test.c one.c gnu.c -o test; then exit 1; fi
"$TCC" -c -fgnu89-inline gnu.c
"$TCC" test.c one.c gnu.o -o test
"$TCC" -c '-Dinline=inline __attribute__((gnu_inline))' gnu.c
"$TCC" test.c one.c gnu.o -o test
