/* Floating point: integrates a damped spring, and takes roots by Newton's method. Both converge,
   so the digits printed do not depend on a compiler's excess precision. */
#include <stdio.h>

static double root(double square) {
  double guess = square;
  for (int step = 0; step < 12; step++) guess = (guess + square / guess) / 2;
  return guess;
}

static double spring(double rest) {
  double position = 0, speed = 0;
  for (int step = 0; step < 60; step++) {
    speed += (rest - position) * 0.25 - speed * 0.5;
    position += speed;
  }
  return position;
}

int main(void) {
  double sum = 0;
  for (int round = 0; round < 2 * SCALE; round++) sum += spring(root(2 + round % 50));
  printf("%.6g\n", sum);
  return 0;
}
