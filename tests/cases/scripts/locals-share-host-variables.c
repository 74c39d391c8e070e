/* Locals of one name share a host variable where they can. None may lose its value to a call. */
#include <stdio.h>

int n = 1000;

int leaf(int i) {
  int n = 0;
  for (; i > 0; i--) n += i;
  return n;
}

int middle(int i) {
  int n = leaf(i + 1);
  for (int i = 0; i < 2; i++) n += leaf(i + 3);
  return n + i;
}

int odd(int i);

int even(int i) {
  int n = middle(i), i2 = i * 2;
  if (i == 0) return n;
  for (int turn = 0; turn < 2; turn++) {
    n += odd(i - 1);
    if (turn == 0) i2 += leaf(i);
  }
  return n + i + i2;
}

int odd(int i) {
  int n = i;
  if (i % 3) n += even(i - 1);
  else i += 5;
  return i ? n + middle(i) + (i < 3 ? even(0) : 0) + i : 0;
}

int many(int depth, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l) {
  if (depth == 0) return l;
  return many(depth - 1, c, d, e, f, g, h, i, j, k, l, b) * 2 + b + c + d + e + f + g + h + i + j - k * l;
}

int main(void) {
  for (int i = 0; i < 7; i += 2) printf("%d %d %d\n", even(i), i, n);
  printf("%d\n", many(4, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
}
