/* Prototypes, recursion, nested calls and the kinds of parameter and result.
// germ-min: runs
*/
#include "parts/show.c"

int later(int a, char b, char *c);
int later(int a, char b, char *c);

int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

int digits(int a, int b, int c, int d, int e, int f, int g) {
  a *= 1000000;
  return a + b * 100000 + c * 10000 + d * 1000 + e * 100 + f * 10 + g;
}

char *rest(char *text) {
  return text + 1;
}

int main(void) {
  int wide = 0x1ff;
  show("before its definition", later(1, wide, "a") + later(2, 3, "b"));
  show("recursion", fibonacci(9));
  show("order", digits(1, 2, fibonacci(4), 4, digits(0, 0, 0, 0, 0, 0, 5), 6, 7));
  show(rest(rest("a pointer")), *rest("xy"));
}

int later(int a, char b, char *c) {
  return a * 1000 + b + *c;
}
