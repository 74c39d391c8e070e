# Members are added, replaced and kept; a weak definition is found.
echo '__attribute__((weak)) int a(void) { return 1; }' >a-name-of-many-bytes-1.c
echo 'int b(void) { return 0; }' >a-name-of-many-bytes-2.c
echo 'int c(void) { return 4; }' >c.c
echo 'int a(), b(), c(); int main(void) { return a() + b() + c() != 7; }' >test.c
printf odd >note
"$TCC" -c a-name-*.c c.c
"$TCC" -ar rc lib.a note a-name-*.o
"$TCC" -ar q lib.a c.o
echo 'int b(void) { return 2; }' >a-name-of-many-bytes-2.c
"$TCC" -c a-name-of-many-bytes-2.c
"$TCC" -ar rcs lib.a a-name-of-many-bytes-2.o
"$TCC" test.c lib.a -o test
./test
"$TCC" test.c -Wl,--whole-archive lib.a -o test
./test
# A failure leaves the archive as it was, and another kind of file too.
cp lib.a before.a
if "$TCC" -ar rc lib.a absent.o; then exit 1; fi
if (trap '' XFSZ; ulimit -f 1; "$TCC" -ar rc lib.a c.o); then exit 1; fi
cmp lib.a before.a
if "$TCC" -ar rc note c.o; then exit 1; fi
[ "$(cat note)" = odd ]
