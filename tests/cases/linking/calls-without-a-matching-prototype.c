// with: parts/loosely-called.c
#include <stdio.h>

int first_of_two();
int ignores_arguments();
void result_ignored(int);

int main(void) {
  result_ignored(5);
  printf("%d %d\n", first_of_two(1, 2, 3, 4), ignores_arguments(puts("evaluated")));
  return 0;
}

