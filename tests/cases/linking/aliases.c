#include <stdio.h>

int original(int n) { return n + 1; }
int other_name(int) __attribute__((alias("original")));
int weak_name(int) __attribute__((weak, alias("original")));
int data = 5;
extern int same_data __attribute__((alias("data")));

int main(void) {
  int (*volatile function)(int) = other_name;
  int *volatile pointer = &same_data;
  *pointer += 2;
  printf("%d %d %d %d\n", other_name(1), weak_name(2), function == original, data);
  return 0;
}
// germ: refuses the attribute alias
