/* Branches, loops and the scopes of their variables.
// germ-min: runs
*/
#include "parts/show.c"

int classify(int n) {
  if (n > 0)
    if (n > 9) return 2;
    else return 1;
  else if (n) return -1;
  ;
  {}
  return 0;
}

void leave_early(int *count) {
  while (1)
    for (int i = 0; i < 9; i++) {
      if (i == 3) return;
      *count += 1;
    }
}

int main(void) {
  int total = 0;
  int n;
  show("else", classify(10) * 1000 + classify(5) * 100 + classify(0) * 10 + classify(-4));
  for (n = 0; n < 10; n += 3) total += n;
  for (; n; n--) total++;
  while (n) total = 0;
  show("for", total);
  for (int i = 0; i < 5; i++) {
    int steps = 0;
    while (steps < 10) {
      steps++;
      if (steps == 2) continue;
      if (steps > i) break;
      total += 100;
    }
    if (i == 1) continue;
    if (i == 3) break;
    total += 1000;
  }
  show("break and continue", total);
  for (char *i = "name"; *i; i++) put(*i);
  leave_early(&n);
  show(" reused", n);
}
