#include <stdio.h>

union view { unsigned word; unsigned char bytes[4]; short halves[2]; float real; };
union wide { double real; unsigned long long whole; struct { unsigned low, high; } words; };

int main(void) {
  union view view = {0x80ff0102};
  union wide wide = {.real = -1.5};
  printf("%d %d %d %d\n", view.bytes[0], view.bytes[3], view.halves[0], view.halves[1]);
  view.bytes[1] = 0xaa;
  view.halves[1] = -2;
  printf("%x\n", view.word);
  view.real = 1;
  printf("%x %llx %x\n", view.word, wide.whole, wide.words.high);
  return 0;
}
// germ: refuses a designated initializer
