#include <stdio.h>

int main(void) {
  float single = 1.5f;
  double twice = 2;
  long double extended = 10;
  long long whole = 7;
  unsigned char byte = 100;
  single++;
  twice *= single;
  extended /= 4;
  whole *= 1.5;
  byte += 55.9;
  printf("%g %g %Lg %lld %d\n", single, twice--, --extended, whole, byte);
  printf("%g %g\n", twice, whole ? single : whole);
  return 0;
}
// germ: refuses a fraction or exponent
