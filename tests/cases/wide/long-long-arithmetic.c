#include <stdio.h>

static void show(unsigned long long value) { printf("%x:%x ", (unsigned)(value >> 32), (unsigned)value); }

int main(void) {
  static const long long values[] = {3, -1000, 0xffffffffLL, 0x123456789abcLL, -0x3fedcba987654321LL};
  for (int i = 0; i < 5; i++) {
    for (int j = 0; j < 5; j += 2) {
      long long a = values[i], b = values[j];
      unsigned long long ua = a, ub = b;
      show(a + b), show(a - b), show(ua * ub), show(a / b), show(a % b), show(ua / ub), show(ua % ub);
      printf("%d%d%d%d\n", a < b, ua < ub, a >= b, a == b);
    }
  }
  return 0;
}

