#include <stdio.h>

static int acquire(int failing) {
  int result = -1;
  if (failing == 1) goto none;
  if (failing == 2) goto first;
  if (failing == 3) goto second;
  result = 0;
second: putchar('2');
first: putchar('1');
none: return result;
}

int main(void) {
  int i, j, tries = 0;
retry:
  for (i = 0; i < 4; i++) {
    for (j = 0; j < 4; j++) {
      if (j > i) goto next_row;
      if (i * j == 2 && ++tries < 3) goto retry;
      if (i + j == 5) goto done;
    }
  next_row:;
  }
done:
  printf("%d %d %d\n", i, j, tries);
  for (i = 0; i < 4; i++) printf(" %d\n", acquire(i));
  return 0;
}

