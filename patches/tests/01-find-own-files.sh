# The compiler finds its own headers, also through a symbolic link.
echo '#include <sprout/runtime.h>
int main(void) { return 0; }' >test.c
ln -s "$TCC" cc
./cc test.c -o test
./test
