/* Enumerators count on from constants, and an enum is an int.
// germ-min: runs
*/
#include "parts/show.c"

enum Level { LOW, MIDDLE, HIGH = 10, HIGHER, UNDER = -3, LESS_UNDER, };
enum { SUM = HIGH + 'a' + -UNDER + 0x10, LARGEST = 0x7fffffff };

int sized[HIGH + 1];
int after_sized;

enum Level raised(enum Level level) {
  return level + 1;
}

int main(void) {
  show("counted", LOW + MIDDLE * 10 + HIGHER * 100);
  show("negative", UNDER * 10 + LESS_UNDER);
  show("sum", SUM);
  show("largest", LARGEST);
  show("as a type", raised(HIGH) == HIGHER);
  sized[HIGH] = 5;
  show("as a size", sized[HIGH] + after_sized);
}
