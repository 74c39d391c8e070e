#include <stdio.h>

static int trace(int rows[][3], int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) sum += rows[i][i];
  return sum + (int)sizeof *rows;
}

int main(void) {
  int square[3][3];
  char cube[2][3][5];
  int (*row)[3] = square;
  for (int i = 0; i < 9; i++) square[i / 3][i % 3] = i * i;
  for (int i = 0; i < 30; i++) ((char *)cube)[i] = i;
  row++;
  printf("%d %d %d\n", trace(square, 3), (*row)[2], row[1][0]);
  printf("%d %d %zu %zu %zu\n", cube[1][2][3], **cube[1], sizeof cube, sizeof cube[0], sizeof(0, cube));
  return 0;
}

