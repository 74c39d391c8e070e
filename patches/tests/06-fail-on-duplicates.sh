# Two definitions of a function stop the link.
echo 'int main(void) { return 0; }' >test.c
"$TCC" -c test.c
if "$TCC" test.o test.o -o test 2>errors; then exit 1; fi
grep -q 'defined twice' errors
[ ! -e test ]
