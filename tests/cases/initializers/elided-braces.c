#include <stdio.h>

struct point { int x, y; };
struct segment { struct point ends[2]; char label[3]; };

static int grid[][3] = {1, 2, 3, {4}, 5, 6};
static struct segment segments[] = {1, 2, 3, 4, "ab", {{5}, "c"}, 6};
static int scalar = {8};

int main(void) {
  struct point origin = {-1, -2};
  struct segment local = {origin, 3, 4, 'x', 'y'};
  printf("%zu %d %d %d\n", sizeof grid, grid[1][0], grid[1][1], grid[2][1]);
  printf("%zu %d %s %s %d\n", sizeof segments, segments[0].ends[1].y, segments[0].label, segments[1].label,
         segments[2].ends[0].x);
  printf("%d %d %s %d\n", local.ends[0].y, local.ends[1].x, local.label, scalar);
  return 0;
}

