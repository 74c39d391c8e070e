/* Calls, recursive and not: places queens on a board, and counts partitions. */
#include <stdio.h>

int columns[8];

int distance(int a, int b) { return a < b ? b - a : a - b; }

int is_safe(int row, int column) {
  int above;
  for (above = 0; above < row; above++) {
    if (columns[above] == column) return 0;
    if (distance(columns[above], column) == row - above) return 0;
  }
  return 1;
}

int place_queens(int row, int size) {
  int column;
  int ways = 0;
  if (row == size) return 1;
  for (column = 0; column < size; column++) {
    if (is_safe(row, column)) {
      columns[row] = column;
      ways += place_queens(row + 1, size);
    }
  }
  return ways;
}

int partitions(int total, int largest) {
  if (total == 0) return 1;
  if (total < 0 || largest == 0) return 0;
  return partitions(total - largest, largest) + partitions(total, largest - 1);
}

int main(void) {
  int round;
  int sum = 0;
  for (round = 0; round < SCALE; round++) {
    sum = (sum * 3 + place_queens(0, 7 - round % 2) + partitions(24 + round % 3, 12)) % 999983;
  }
  printf("%d\n", sum);
  return 0;
}
