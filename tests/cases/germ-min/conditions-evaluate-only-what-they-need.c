/* &&, || and ?: skip the operand that cannot matter, and give 0 or 1.
// germ-min: runs
*/
#include "parts/show.c"

int trace;

int note(int mark, int value) {
  trace = trace * 10 + mark;
  return value;
}

void report(char *label, int value) {
  show(label, value);
  show("  evaluated", trace);
  trace = 0;
}

int main(void) {
  for (int i = 0; i < 4; i++) {
    report("&&", note(1, i & 2) && note(2, i * 4 & 4));
    report("||", note(1, i & 2) || note(2, i * 4 & 4));
    report("?:", note(1, i & 2) ? note(2, 7) : note(3, 8));
    report("!", !(note(1, i) > 1) + !!note(2, i) * 10);
  }
}
