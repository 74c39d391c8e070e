/* Loops over int arrays: multiplies matrices, and sorts by insertion. */
#include <stdio.h>

#define SIDE 20
#define CELLS 400

int left[CELLS];
int right[CELLS];
int product[CELLS];

void multiply(void) {
  int row, column, k, sum;
  for (row = 0; row < SIDE; row++) {
    for (column = 0; column < SIDE; column++) {
      sum = 0;
      for (k = 0; k < SIDE; k++) sum += left[row * SIDE + k] * right[k * SIDE + column];
      product[row * SIDE + column] = sum & 1023;
    }
  }
}

void sort(int *numbers, int count) {
  int i, place, number;
  for (i = 1; i < count; i++) {
    number = numbers[i];
    for (place = i; place > 0 && numbers[place - 1] > number; place--) numbers[place] = numbers[place - 1];
    numbers[place] = number;
  }
}

int main(void) {
  int round, i;
  int sum = 0;
  for (round = 0; round < SCALE; round++) {
    for (i = 0; i < CELLS; i++) {
      left[i] = (i * i + round) % 251;
      right[i] = (i * 37 + sum) % 241;
    }
    multiply();
    sort(product, CELLS);
    for (i = 0; i < CELLS; i++) sum = (sum * 5 + product[i]) % 999983;
  }
  printf("%d\n", sum);
  return 0;
}
