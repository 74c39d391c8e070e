#include <stdio.h>

// Not recursive, so a script keeps its parameters in globals that the inner calls overwrite.
static int mix(int a, int b, int c) {
  int result = 0;
  while (a--) result += 100;
  while (b--) result += 10;
  return result + c;
}

static int many(char a, short b, int c, long long d, char e, double f, int g, int h, int i, int j, int k, int l) {
  return a + b + c + (int)(d >> 32) + e + (int)f + g * h - i * j + k * l;
}

int main(void) {
  printf("%d\n", mix(mix(0, 0, 1), mix(0, 0, 2), mix(0, 0, mix(0, 0, 3))));
  printf("%d\n", mix(1, 0, 0) - mix(0, 1, 0) * mix(0, 0, 2));
  printf("%d\n", many(1, 2, 3, 4LL << 32, 5, 6.5, 7, 8, 9, 10, 11, mix(0, 1, 2)));
  return 0;
}
// germ: refuses a fraction or exponent
