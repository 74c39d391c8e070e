#include <stdio.h>

static int is_odd(int n);
static int is_even(int n) { return n == 0 || is_odd(n - 1); }
static int is_odd(int n) { return n != 0 && is_even(n - 1); }

static int ackermann(int m, int n) {
  if (m == 0) return n + 1;
  return ackermann(m - 1, n ? ackermann(m, n - 1) : 1);
}

// The arguments trade places, and every local is live across the calls.
static int towers(int n, int from, int to, int spare) {
  if (n == 0) return 0;
  int before = towers(n - 1, from, spare, to), here = from * 3 + to;
  int after = towers(n - 1, spare, to, from);
  return (before * 7 + here + after * n) % 10007;
}

static int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }

int main(void) {
  printf("%d %d %d %d\n", is_even(31), ackermann(2, 3), towers(5, 0, 1, 2), gcd(1071, 462));
  return 0;
}

