/* Locals of one name may share a variable, but not while an earlier one is still needed. */
#include <stdio.h>

#define PART                                                         \
  {                                                                  \
    unsigned x = sum + 1;                                            \
    for (int i = 0; i < 3; i++) {                                    \
      sum += x; /* needed again on the next turn */                  \
      { unsigned x = sum * 3; sum ^= x >> 2; sum += x; }             \
    }                                                                \
  }                                                                  \
  {                                                                  \
    unsigned x; /* passes from one turn to the next */               \
    for (int i = 0; i < 3; i++) {                                    \
      { unsigned x = sum * 5; sum ^= x >> 3; sum += x; }             \
      if (i == 0) x = sum;                                           \
      sum += x++;                                                    \
      { unsigned x = sum * 7; sum ^= x >> 4; sum += x; }             \
    }                                                                \
  }
#define FIVE PART PART PART PART PART

int main(void) {
  unsigned sum = 1;
  FIVE FIVE FIVE FIVE FIVE
  printf("%u\n", sum);
  return 0;
}
