/* Arithmetic that some shell gets wrong when it is written the obvious way. Every test runs both
   once and in a loop, since the two are translated differently. */
#include <stdio.h>

int values[] = {0, 1, -1, 5, -7, 2147483647, -2147483647 - 1};
int cell, effects;

int count(int value) {
  effects++;
  return value;
}

#define CHECKS(a, b)                                                                        \
  do {                                                                                      \
    unsigned x = a, y = b;                                                                  \
    int *at = &cell, zero = a > 2147483647;                                                 \
    *at = zero * -3; /* no minus zero */                                                    \
    if (*at == 0) sum++;                                                                    \
    if (-zero < 0 || zero * -3 < 0 || -4 % (zero + 2) < 0 || -1 / (zero + 2) < 0) sum = 0;  \
    if (b > 0 && a / b > 1) sum += 3; /* the division is not made */                        \
    sum += y ? x / y + x % y : 9;                                                           \
    sum += (x < y) + 2 * (x >= y) + (x >> (y & 31)) + (x << (y & 31)) + x * y - -y;         \
    sum += x / 10 + x % 1000 + (x >> 1) + (a >> 31) + (signed char)x + (short)y;            \
    sum += (unsigned)(a > -3) / (y | 1) + (unsigned)(a >> 4) % 77; /* signed inside */      \
    if (a < 0 && count(b) > 0) sum ^= 0x55;                                                 \
    else if (a == 5 || count(a) == 1) sum ^= 0xaa;                                          \
    if (y == 0) sum++;                                                                      \
    else if (100 / b > 3) sum += 2; /* nor is this one */                                   \
    switch (a) {                                                                            \
    case -2147483647 - 1 ... -100: sum += 11; break;                                        \
    case -7: sum += 12;                                                                     \
    case 2 ... 1000: sum += 13;                                                             \
    }                                                                                       \
  } while (0)

int main(void) {
  unsigned sum = 0;
  CHECKS(values[4], values[0]);
  CHECKS(values[6], values[3]);
  printf("%d %d\n", (int)sum, effects);
  for (int i = 0; i < 7; i++) {
    for (int j = 0; j < 7; j++) CHECKS(values[i], values[j]);
    printf("%d %d\n", (int)sum, effects);
  }
}
// germ: refuses a range of cases
