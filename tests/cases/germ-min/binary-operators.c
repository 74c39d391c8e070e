/* Each binary operator, on operands of either sign.
// germ-min: runs
*/
#include "parts/show.c"

void show_all(int a, int b) {
  show("+", a + b);
  show("-", a - b);
  show("*", a * b);
  show("/", a / b);
  show("%", a % b);
  show("&", a & b);
  show("|", a | b);
  show("^", a ^ b);
  show(">>", a >> (b & 3));
  show("<<", (a & 255) << (b & 3));
  show("order", (a < b) * 1000 + (a <= b) * 100 + (a > b) * 10 + (a >= b));
  show("equality", (a == b) * 10 + (a != b));
}

int main(void) {
  show_all(47, 6);
  show_all(-47, 6);
  show_all(47, -6);
  show_all(-5, -5);
}
