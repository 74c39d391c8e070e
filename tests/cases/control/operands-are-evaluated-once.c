#include <stdio.h>

struct cell { unsigned bits : 4; long long wide; char byte; };

static struct cell cells[2];
static int calls;

static struct cell *next(void) { return &cells[calls++ & 1]; }

int main(void) {
  int numbers[] = {1, 2, 3, 4}, *p = numbers, i = 0;
  next()->bits += 3;
  next()->wide -= 5;
  next()->byte++;
  *next() = cells[0];
  printf("%d %d %d %d\n", calls, cells[1].bits, (int)cells[1].wide, cells[1].byte);
  *p++ += 10;
  numbers[++i] *= 7;
  i = (i++, i++, i * 2);
  printf("%d %d %d %d\n", numbers[0], numbers[1], *p, i);
  printf("%zu %d\n", sizeof(*next()), calls);
  printf("%d ", calls++ ?: 99);
  printf("%d\n", calls);
  return 0;
}
// germ: refuses expected an expression, found :
