#include <stdio.h>
#include <string.h>

static void show(const void *value, int words) {
  unsigned bits[3];
  if (words > 3) words = 3; /* the rest of a long double is padding */
  memcpy(bits, value, 4 * words);
  if (words == 3) bits[2] &= 0xffff;
  while (words--) printf("%08x", bits[words]);
  putchar(' ');
}

#define SHOW_OPERATIONS(type, x, y) do { \
    volatile type a = x, b = y; \
    type results[] = {a + b, a - b, a * b, a / b, -a}; \
    for (int i = 0; i < 5; i++) show(&results[i], sizeof(type) / 4); \
    putchar('\n'); \
  } while (0)

int main(void) {
  SHOW_OPERATIONS(float, 0.1f, 3.0f);
  SHOW_OPERATIONS(float, 1e-38f, 1e5f);
  SHOW_OPERATIONS(double, 0.1, 0.2);
  SHOW_OPERATIONS(double, 1e308, 1e-10);
  SHOW_OPERATIONS(double, 4.9e-324, 0.5);
  SHOW_OPERATIONS(long double, 1.0L, 3.0L);
  SHOW_OPERATIONS(long double, -1e4000L, 7e-30L);
  return 0;
}
// germ: refuses a fraction or exponent
