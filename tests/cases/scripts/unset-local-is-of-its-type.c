/* An unassigned local does not take the value of another function's local of its name. */
// not on i386, gcc, nasm, germ: a register or the stack may hold anything
#include <stdio.h>
int turns = 2;
int count(void) {
  int i, value = 0;
  for (i = 0; i < turns; i++) value += 100000;
  return value;
}
int fits(int assigns) {
  unsigned char value;
  while (assigns-- > 0) value = 1;
  return value / 256 == 0;
}
int main(void) {
  count();
  printf("%d\n", fits(turns - 2));
  return 0;
}
