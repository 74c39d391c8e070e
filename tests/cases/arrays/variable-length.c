#include <stdio.h>

static int corner(int rows, int columns, int grid[rows][columns]) {
  return grid[rows - 1][columns - 1] + (int)sizeof *grid;
}

static int nested(int n) {
  char mine[n + 1];
  mine[n] = n;
  return n ? nested(n - 1) * 2 + mine[n] : 0;
}

int main(void) {
  int rows = 3, columns = 4;
  int grid[rows][columns], (*row)[columns] = grid;
  typedef short line[columns++];
  rows = 100;
  line first, second;
  for (int i = 0; i < 12; i++) grid[i / 4][i % 4] = i;
  row += 2;
  printf("%zu %zu %zu %d\n", sizeof grid, sizeof grid[0], sizeof first + sizeof second, columns);
  printf("%d %d %d\n", (*row)[1], (int)(row - grid), corner(3, 4, grid));
  printf("%zu %d\n", sizeof(char[rows][2]), nested(5));
  return 0;
}
// germ: refuses an array whose length is not constant
