# A program names no dynamic loader.
cat >test.c <<'END'
int main(void) { return 0; }
END
"$TCC" test.c -o test
./test
! grep -q ld-linux test
