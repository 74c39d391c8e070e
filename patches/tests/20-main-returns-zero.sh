# A main without a return statement succeeds.
cat >test.c <<'END'
static int seven(void) { return 7; }
int main(void) { seven(); }
END
"$TCC" test.c -o test
./test
