/* The sequence for a seed is the one that glibc gives. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  printf("%d\n", rand());
  printf("%d\n", rand());
  srand(4000000000U);
  printf("%d\n", rand());
  printf("%ld\n", lrand48());
  srand48(-7);
  printf("%a\n", drand48());
  printf("%d %ld %d\n", div(-7, 2).rem, labs(-3), (int)lldiv(-7, 2).quot);
  return 0;
}
// germ: refuses never defined: rand
