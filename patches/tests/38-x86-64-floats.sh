cat >test.c <<'END'
static long double difference(long double a, long double b) { return a - b; }
int main(void) {
  volatile double zero = 0, two = 2;
  volatile long double large = 9007199254740993.0L;
  int is_not_less = !(zero / zero < two);
  return !(difference(two, zero) == 2 && (long)large == 9007199254740993 && is_not_less);
}
END
"$TCC" test.c -o test
./test
