#include <stdio.h>

#define MAX(a, b) ({ typeof(a) left = (a); typeof(b) right = (b); left > right ? left : right; })

struct pair { int x, y; };

static int checked_half(int n) {
  return 100 + ({ if (n & 1) return -1; n / 2; });
}

int main(void) {
  int i = 3, total = 0;
  printf("%d ", MAX(i++, 2));
  printf("%d %lld\n", i, MAX(1, 1LL << 35));
  printf("%d %d\n", checked_half(8), checked_half(7));
  printf("%d\n", ({ struct pair p = {1, 2}; p.y += 5; p; }).y + ({ int s = 0; while (i) s += i--; s; }));
  for (i = 0; ({ int more = i < 9; more; }); i++) {
    total += ({ if (i == 1) continue; if (i == 4) break; i * 10; });
  }
  i = i == 0 && ({ puts("not reached"); 1; });
  total += ({ if (!i) goto out; 1000; });
out:
  ({ printf("%d\n", total); (void)0; });
  return 0;
}
// germ: refuses a statement expression
