# A program's own function replaces one of a library's, whose other functions stay usable.
echo 'int one(void) { return 1; } int two(void) { return 2; }' >library.c
echo 'int one(void) { return 40; } int two(void); int main(void) { return one() + two() != 42; }' >test.c
"$TCC" -fweak-definitions -c library.c
"$TCC" test.c library.o -o test
./test
