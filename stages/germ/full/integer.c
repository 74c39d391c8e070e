/* 64-bit arithmetic for constants, in the signed words that germ-min has.
   Sums and products go by 16-bit pieces so that they cannot overflow. */

enum { SIGN_BIT = -0x7fffffff + -1 };

struct Integer {
  int low;
  int high;
};

void set_integer(struct Integer *a, int low, int high) {
  a->low = low;
  a->high = high;
}

int join_halves(int low, int high) {
  return (((high & 0xffff) ^ 0x8000) - 0x8000) * 0x10000 + (low & 0xffff);
}

/* a = a * factor + b, for a factor below 2^14. Returns what does not fit. */
int multiply_add(struct Integer *a, int factor, struct Integer *b) {
  int first = (a->low & 0xffff) * factor + (b->low & 0xffff);
  int second = (a->low >> 16 & 0xffff) * factor + (b->low >> 16 & 0xffff) + (first >> 16);
  int third = (a->high & 0xffff) * factor + (b->high & 0xffff) + (second >> 16);
  int fourth = (a->high >> 16 & 0xffff) * factor + (b->high >> 16 & 0xffff) + (third >> 16);
  set_integer(a, join_halves(first, second), join_halves(third, fourth));
  return fourth >> 16;
}

int append_digit(struct Integer *a, int base, int digit) {
  struct Integer b;
  set_integer(&b, digit, 0);
  return multiply_add(a, base, &b);
}

void negate_integer(struct Integer *a) {
  set_integer(a, ~a->low, ~a->high);
  append_digit(a, 1, 1);
}

void subtract_integer(struct Integer *a, struct Integer *b) {
  negate_integer(a);
  multiply_add(a, 1, b);
  negate_integer(a);
}

int is_less(struct Integer *a, struct Integer *b, int is_unsigned) {
  int flip = is_unsigned ? SIGN_BIT : 0;
  if (a->high != b->high) return (a->high ^ flip) < (b->high ^ flip);
  return (a->low ^ SIGN_BIT) < (b->low ^ SIGN_BIT);
}

void halve_integer(struct Integer *a, int is_unsigned) {
  a->low = (a->low >> 1 & ~SIGN_BIT) | (a->high & 1 ? SIGN_BIT : 0);
  a->high = a->high >> 1 & (is_unsigned ? ~SIGN_BIT : -1);
}

void multiply_integer(struct Integer *a, struct Integer *b) {
  struct Integer product;
  set_integer(&product, 0, 0);
  for (; b->low || b->high; halve_integer(b, 1)) {
    if (b->low & 1) multiply_add(&product, 1, a);
    append_digit(a, 2, 0);
  }
  set_integer(a, product.low, product.high);
}

/* Long division: the bits of the quotient enter `a` as its own leave. */
void divide_integer(struct Integer *a, struct Integer *b, int is_unsigned, int wants_remainder) {
  int negative_a = !is_unsigned && a->high < 0;
  int negative_b = !is_unsigned && b->high < 0;
  struct Integer remainder;
  set_integer(&remainder, 0, 0);
  if (negative_a) negate_integer(a);
  if (negative_b) negate_integer(b);
  for (int i = 0; i < 64; i++) {
    if (append_digit(&remainder, 2, append_digit(a, 2, 0)) || !is_less(&remainder, b, 1)) {
      subtract_integer(&remainder, b);
      a->low |= 1;
    }
  }
  if (wants_remainder) set_integer(a, remainder.low, remainder.high);
  if (wants_remainder ? negative_a : negative_a != negative_b) negate_integer(a);
}

/* a = a OPERATOR b, spoiling b. A divisor must not be zero. */
void compute(int operator, struct Integer *a, struct Integer *b, int is_unsigned) {
  if (operator == '|') set_integer(a, a->low | b->low, a->high | b->high);
  else if (operator == '&') set_integer(a, a->low & b->low, a->high & b->high);
  else if (operator == '^') set_integer(a, a->low ^ b->low, a->high ^ b->high);
  else if (operator == '+') multiply_add(a, 1, b);
  else if (operator == '-') subtract_integer(a, b);
  else if (operator == '*') multiply_integer(a, b);
  else if (operator == '/' || operator == '%') divide_integer(a, b, is_unsigned, operator == '%');
  else if (operator == SHIFT_LEFT) for (int i = b->low & 63; i; i--) append_digit(a, 2, 0);
  else if (operator == SHIFT_RIGHT) for (int i = b->low & 63; i; i--) halve_integer(a, is_unsigned);
  else if (operator == '<') set_integer(a, is_less(a, b, is_unsigned), 0);
  else if (operator == '>') set_integer(a, is_less(b, a, is_unsigned), 0);
  else if (operator == LESS_EQUAL) set_integer(a, !is_less(b, a, is_unsigned), 0);
  else if (operator == GREATER_EQUAL) set_integer(a, !is_less(a, b, is_unsigned), 0);
  else set_integer(a, (a->low == b->low && a->high == b->high) == (operator == EQUAL), 0);
}

/* Keeps the low `size` bytes, and extends them to 64 bits. */
void wrap_integer(struct Integer *a, int size, int is_unsigned) {
  if (size == 8) return;
  if (size < 4) {
    int range = 1 << size * 8;
    a->low &= range - 1;
    if (!is_unsigned && a->low >= range / 2) a->low -= range;
  }
  a->high = is_unsigned ? 0 : a->low >> 31;
}
