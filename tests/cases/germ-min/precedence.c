/* Each level binds tighter than the one below, and groups from the left.
// germ-min: runs
*/
#include "parts/show.c"

int one;
int zero;

int main(void) {
  one = 1;
  int two = 2;
  show("unary, product", -two * -two + !zero * 3 + ~zero * 5);
  show("product, sum", one + two * 3 - 7 % 4 + 8 / two);
  show("sum, shift", one << two + 1 >> two - 1);
  show("shift, order", (one < two << 1) + (5 > 16 >> two));
  show("order, equality", zero == two < one);
  show("bitwise", (6 | two ^ 7 & 12) * 100 + (two & two == 2) * 10 + (one << two + 1));
  show("or, and", (one || zero && zero) * 10 + (zero && zero | one));
  show("from the left", 100 - 10 - one + 100 / 10 / two + (3 > two > one));
  show("?: from the right", zero ? 1 : one ? two ? 3 : 4 : 5);
}
