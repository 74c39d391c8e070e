/* A local that starts unassigned does not show the value of another function's local of its name. */
#include <stdio.h>
struct Flags { unsigned short kind : 3, size : 13; };
int one = 1;
int count(int n) {
  int flags = -5;
  while (n--) flags -= n;
  return flags;
}
void show(int n) {
  struct Flags flags;
  for (; n > 0; n--) {
    flags.size = 100;
    flags.kind = 2;
    printf("%d %d\n", flags.kind, flags.size);
  }
}
int main(void) {
  count(one);
  count(one);
  show(one);
  show(one);
  return 0;
}
