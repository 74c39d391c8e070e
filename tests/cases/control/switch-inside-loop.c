#include <stdio.h>

int main(void) {
  for (int i = 0; i < 7; i++) {
    switch (i % 4) {
    case 0: continue;
    case 1:
      for (int j = 0; j < 3; j++) {
        switch (j) {
        case 0: continue;
        case 1: if (i == 5) break; putchar('x');
        }
        if (j == 1) break;
      }
      putchar('y');
      break;
    case 2:
      if (i == 6) { putchar('z'); break; }
      do { if (i) break; putchar('!'); } while (1);
      continue;
    }
    printf("%d\n", i);
  }
  return 0;
}

