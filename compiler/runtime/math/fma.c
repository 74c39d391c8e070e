/* The fused multiply-add: x * y + z worked out in 256 bits and rounded once. */
#include "internal.h"

enum { LIMBS = 16 };

/* The value is limbs, 16 bits each and the lowest first, times 2^exponent. */
struct long_real {
  int negative, exponent;
  unsigned limbs[LIMBS];
};

static unsigned quarter_of(const __real_t *x, int index) {
  return (index & 2 ? x->high : x->low) >> (index & 1) * 16 & 0xffff;
}

/* Puts the product of two finite values in the limbs 7 to 14. */
static void multiply(struct long_real *product, const __real_t *x, const __real_t *y) {
  int i, j;
  for (i = 0; i < LIMBS; i++) product->limbs[i] = 0;
  for (i = 0; i < 4; i++) {
    unsigned carry = 0, *row = product->limbs + 7 + i;
    for (j = 0; j < 4; j++) {
      carry += row[j] + quarter_of(x, i) * quarter_of(y, j);
      row[j] = carry & 0xffff;
      carry >>= 16;
    }
    row[4] = carry;
  }
  product->negative = x->negative != y->negative;
  product->exponent = x->exponent + y->exponent - 126 - 7 * 16;
}

/* Shifts down until the exponent is as asked. The lowest bit remembers any that were lost. */
static void align(struct long_real *x, int exponent) {
  int count = exponent - x->exponent, i;
  for (count = count < 16 * LIMBS ? count : 16 * LIMBS; count > 0; count -= 15) {
    int step = count < 15 ? count : 15;
    unsigned lost = x->limbs[0] & ((1U << step) - 1), carry = 0;
    for (i = LIMBS - 1; i >= 0; i--) {
      carry = carry << 16 | x->limbs[i];
      x->limbs[i] = carry >> step & 0xffff;
    }
    x->limbs[0] |= lost != 0;
  }
  if (x->exponent < exponent) x->exponent = exponent;
}

static void add(__real_t *sum, struct long_real *a, struct long_real *b) {
  int i = LIMBS - 1, carry = 0;
  struct long_real *swap;
  align(a, b->exponent);
  align(b, a->exponent);
  while (i && a->limbs[i] == b->limbs[i]) i--;
  if (a->limbs[i] < b->limbs[i]) {
    swap = a;
    a = b;
    b = swap;
  }
  for (i = 0; i < LIMBS; i++) {
    carry += a->negative == b->negative ? a->limbs[i] + b->limbs[i] : a->limbs[i] - b->limbs[i];
    a->limbs[i] = carry & 0xffff;
    carry >>= 16;
  }
  for (i = LIMBS - 1; i > 5 && !a->limbs[i]; i--) continue;
  sum->exponent = a->exponent + 16 * i + 15;
  sum->high = a->limbs[i] << 16 | a->limbs[i - 1];
  sum->low = a->limbs[i - 2] << 16 | a->limbs[i - 3];
  sum->rest = a->limbs[i - 4] << 16 | a->limbs[i - 5];
  for (i -= 6; i >= 0; i--) sum->rest |= a->limbs[i] != 0;
  __real_normalize(sum);
  sum->negative = sum->kind == REAL_FINITE && a->negative;
}

static void fuse(__real_t *x, __real_t *y, __real_t *z) {
  struct long_real product, addend;
  if (x->kind != REAL_FINITE || y->kind != REAL_FINITE || z->kind != REAL_FINITE) {
    __real_mul(x, y);
    __real_add(x, z);
    return;
  }
  multiply(&product, x, y);
  __real_from_float(y, 1);
  multiply(&addend, z, y);
  add(x, &product, &addend);
}

#define DEFINE(type, name, suffix, bits) \
  type fma##suffix(type a, type b, type c) { \
    __real_t x, y, z; \
    __real_from_##name(&x, a); \
    __real_from_##name(&y, b); \
    __real_from_##name(&z, c); \
    fuse(&x, &y, &z); \
    return __real_to_##name(&x); \
  }
FOR_EACH_TYPE(DEFINE)
