# Array parameters in all their forms, and pointers to their rows.
cat >test.c <<'END'
#include <assert.h>
int width = 3;
static int first(const int a[static const 2], char b[__restrict], int c[volatile]) { return *a; }
static int last(int, int, int[*][*]);
int unnamed(int (int), int (void));
static int last(int h, int w, int grid[h][w]) {
  assert(sizeof grid == sizeof(int *) && sizeof *grid == w * sizeof(int));
  w = 100;
  return grid[h - 1][2];
}
static int outer(int grid[][width], int width) { return grid[1][0]; }
static int old(n, grid) int n; int grid[][n]; { return (++grid)[0][1]; }
static inline int deep(int n, char (*cube)[2][n + 1]) { return sizeof *cube; }
int main(void) {
  int grid[2][3] = {{1, 2, 3}, {4, 5, 6}}, line[width], (*row)[width] = grid + 1;
  assert(first(grid[1], 0, 0) == 4 && last(2, 3, grid) == 6);
  assert(outer(grid, 9) == 4 && old(3, grid) == 5 && deep(4, 0) == 10);
  assert(row[-1][2] == 3 && row - grid == 1);
  assert(*&line == line && sizeof(line + 0) == sizeof(int *));
}
END
"$TCC" -Werror test.c -o test
./test
