/* With no other use of stdin, a script's getchar skips the stream. */
#include <stdio.h>

int main(void) {
  int (*through_pointer)(void) = getchar, c;
  printf("%d:", through_pointer());
  while ((c = getchar()) != EOF) printf(" %d", c);
  printf(" %d %d\n", getchar(), through_pointer());
  return 0;
}
