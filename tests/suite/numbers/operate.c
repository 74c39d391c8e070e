/* Reads pairs of operands and writes results, each in 16 bytes. The test fills in the capitals. */
#include <math.h>
#include <stdio.h>

/* Whether a 64-bit division is defined. */
#define DIVIDES(a, b) (b && !(a < 0 && a == 1ULL << 63 && b == -1))

#define PUT(type, expression) \
  do { \
    union { int words[4]; type value; } result = {{0}}; \
    result.value = (expression); \
    fwrite(&result, sizeof result, 1, stdout); \
  } while (0)

int main(void) {
  union { int words[4]; OPERAND value; } pair[2];
  while (fread(pair, sizeof pair, 1, stdin)) {
    OPERAND a = pair[0].value, b = pair[1].value;
    STATEMENTS
  }
  return 0;
}
