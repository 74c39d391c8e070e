# A program links with the files that are installed.
cat >test.c <<'END'
int main(void) { return 0; }
END
"$TCC" test.c -o test
./test
