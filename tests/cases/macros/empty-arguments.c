#include <stdio.h>

#define JOIN(a, b, c) a##b##c
#define QUOTE(x) #x
#define PREFIXED(operator, n) (operator n)
#define NONE() 4

int main(void) {
  int ab = 1, b = 2, ac = 3;
  printf("%d %d %d %d\n", JOIN(a, b, ), JOIN(, b, ), JOIN(a, , c), JOIN(, , ) NONE());
  printf("[%s] %d %d\n", QUOTE(), PREFIXED(, 5), PREFIXED(~, 5));
  return 0;
}

