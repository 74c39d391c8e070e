# An old-style function gets its float and what follows it.
cat >test.c <<'END'
double scaled(factor, count) float factor; int count; { return factor * count; }
int main(void) { return scaled(1.5f, 4) != 6; }
END
"$TCC" test.c -o test
./test
