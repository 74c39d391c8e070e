#include <stdio.h>

int main(int argc, char **argv) {
  int stack[2] = {0x04030201, 0x08070605};
  int *base = stack;
  int *marker = (int *)((char *)base + argc);
  (void)argv;
  printf("%d %x\n", marker > base, *(int *)((char *)base + argc));
  return 0;
}
