#include <stdio.h>

static const char base = -3;
static const double half = 0.5;
static const char *const names[] = {"zero", "one"};

static int twice = base * 2;
static double sum = half + base;
static const char *second = names[1] + 1;
static char letter = "abc"[2];

int main(void) {
  printf("%d %d %s %c\n", twice, (int)(sum * 10), second, letter);
  return 0;
}
// germ: refuses a fraction or exponent
