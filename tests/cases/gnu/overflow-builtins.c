#include <limits.h>
#include <stdio.h>

#define SHOW(operation, type, a, b) \
  { \
    type result; \
    int overflows = __builtin_##operation##_overflow(a, b, &result); \
    printf("%d %llx\n", overflows, (unsigned long long)result); \
  }

int main(void) {
  int calls = 0, results[2], *next = results;
  SHOW(add, int, INT_MAX, 1)
  SHOW(add, unsigned, INT_MAX, 1)
  SHOW(add, unsigned, -1, 1u)
  SHOW(sub, unsigned, 1u, 2u)
  SHOW(sub, int, 1u, 2u)
  SHOW(sub, signed char, -100, 28)
  SHOW(sub, signed char, -100, 29)
  SHOW(sub, unsigned long long, LLONG_MAX, LLONG_MIN)
  SHOW(add, long long, ULLONG_MAX, LLONG_MIN)
  SHOW(add, unsigned long long, ULLONG_MAX, 1)
  SHOW(mul, long long, LLONG_MIN, -1)
  SHOW(mul, long long, 1ULL << 63, -1)
  SHOW(mul, unsigned long long, 1LL << 32, 1LL << 32)
  SHOW(mul, unsigned, -5, 0)
  SHOW(umul, unsigned, -1, 1)
  SHOW(smulll, long long, UINT_MAX, UINT_MAX)
  printf("%d", __builtin_add_overflow(++calls, 2, next++));
  printf(" %d %d %d %d\n", calls, results[0], (int)(next - results), __builtin_mul_overflow_p(16, 16, (char)0));
  return 0;
}
// germ: refuses __builtin_add_overflow
