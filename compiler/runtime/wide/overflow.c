/* What the overflow builtins call. */

enum operation { ADD, SUBTRACT, MULTIPLY };

/* Whether the exact result lies outside a type of that many bits. It works on signs and sizes. */
int __overflows(unsigned long long a, int a_is_signed, unsigned long long b, int b_is_signed,
                enum operation operation, int bits, int is_signed) {
  unsigned long long size, most = -1ULL >> (64 - bits) >> is_signed;
  int is_negative = a_is_signed && a >> 63, b_is_negative = b_is_signed && b >> 63;
  if (is_negative) a = -a;
  if (b_is_negative) b = -b;
  if (operation == SUBTRACT) b_is_negative = !b_is_negative;
  if (operation == MULTIPLY) {
    if ((a | b) >> 32 && a && b > -1ULL / a) return 1;
    size = a * b;
    is_negative ^= b_is_negative;
  } else if (is_negative == b_is_negative) {
    size = a + b;
    if (size < a) return 1;
  } else {
    size = a < b ? b - a : a - b;
    if (a < b) is_negative = b_is_negative;
  }
  return is_negative && size ? !is_signed || size - 1 > most : size > most;
}
