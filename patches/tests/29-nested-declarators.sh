# Needless parentheses change no type.
cat >test.c <<'END'
#include <assert.h>
int (grid[2])[3], ((*row))[3] = grid;
int (*(rows)(void))[3] { return grid; }
int main(void) {
  assert(sizeof grid[0] == 3 * sizeof(int) && sizeof row == sizeof(int *));
  assert(rows() + 1 == &grid[1]);
}
END
"$TCC" -Werror test.c -o test
./test
