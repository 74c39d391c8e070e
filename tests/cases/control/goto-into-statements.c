#include <stdio.h>

static void wander(int start) {
  int n = 0;
  if (start == 1) goto in_loop;
  if (start == 2) goto in_else;
  if (start == 3) goto in_switch;
  if (start == 4) goto in_dead_code;
  for (; n < 4; n++) {
    putchar('a');
  in_loop:
    if (n & 1) {
      putchar('b');
      if (start == 2) goto in_else;
    } else {
      putchar('c');
    in_else:
      putchar('d');
      if (n == 2) continue;
    }
    switch (n) {
    case 0: putchar('e');
    in_switch: putchar('f'); break;
    case 3: if (start == 1) { start = 0; n = 1; goto in_loop; }
    }
  }
  if (0) {
  in_dead_code: putchar('g');
  }
  putchar('\n');
}

int main(void) {
  for (int start = 0; start < 5; start++) wander(start);
  return 0;
}

