# Several arguments are narrowed from long long.
cat >test.c <<'END'
static int sum(signed char a, unsigned b, unsigned short c, short d, short e) { return a + b + c + d + e; }
int totals[1], ten = 10;
int main(void) {
  unsigned long long wide[2] = {0, 0x500000003};
  totals[0] ^= sum(1, ten, wide[1], ten, wide[1]);
  return totals[0] != 27 || wide[1] * wide[1] != 0x1e00000009;
}
END
"$TCC" test.c -o test
./test
