#include <stdio.h>

#define FIRST_ODD(a, b) ({ __label__ done; int found = a; if (found & 1) goto done; found = b; done: found; })

int main(void) {
  static void *const steps[] = {&&add, &&twice, &&add, &&stop};
  int at = 0, total = 0;
  goto *steps[at++];
twice:
  total *= 2;
  goto *steps[at++];
add:
  total += 3;
  goto *steps[at++];
stop:
  printf("%d %d %d\n", total, FIRST_ODD(3, 5), FIRST_ODD(4, 5));
  return 0;
}
// germ: refuses expected an expression, found &&
