// not on gcc, gcc3: it refuses the first struct
#include <stdio.h>

struct alone { int list[]; }; // warning: flexible array must follow
static int wrapped = 2147483647 + 1; // warning: overflow in a constant
static int none[0];

int main(void) {
  const int fixed = 7;
  int *loose = &fixed; // warning: qualifier is dropped
  unsigned *other = loose; // warning: differ in sign
  unsigned char *bytes = "A";
  printf("%d %u %d %d\n", wrapped, *other, *bytes, (int)sizeof none ?: 5);
  return 0;
}
// germ: refuses expected an expression
