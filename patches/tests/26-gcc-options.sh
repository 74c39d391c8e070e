"$TCC" --version | grep 0.9.27
# Each of the two archives needs the other.
echo 'int b(void); int a(void) { return b(); }' >a.c
echo 'int c(void); int b(void) { return c(); }' >b.c
echo 'int c(void) { return __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__; }' >c.c
echo '#include <stdio.h>' >test.h
printf '#include "test.h"\nint a(void); int main(void) { return a(); }\n' >test.c
"$TCC" -c -MMD -MP a.c b.c c.c test.c
grep '^test.h:' test.d
if grep stdio.h test.d; then exit 1; fi
"$TCC" -ar rc libac.a a.o c.o
"$TCC" -ar rc libb.a b.o
if "$TCC" test.o libac.a libb.a -o test; then exit 1; fi
"$TCC" -Wl,--start-group -L. -lb libac.a test.o -Wl,--end-group -o test
./test
