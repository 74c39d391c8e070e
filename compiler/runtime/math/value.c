/* The bridge between C's floating types and their bits, which are the same bytes. */
#include <errno.h>
#include "../wide/real.h"

void __real_from_float(__real_t *x, float value) {
  __float_bits bits;
  bits.value = value;
  __real_from_f32(x, bits.words);
}

float __real_to_float(__real_t *x) {
  __float_bits bits;
  bits.words = __real_to_f32(x);
  return bits.value;
}

void __real_from_double(__real_t *x, double value) {
  __double_bits bits;
  bits.value = value;
  __real_from_f64(x, bits.words);
}

double __real_to_double(__real_t *x) {
  __double_bits bits;
  bits.words = __real_to_f64(x);
  return bits.value;
}

void __real_from_long_double(__real_t *x, long double value) {
  __long_double_bits bits;
  bits.value = value;
  __real_from_f80(x, bits.words);
}

long double __real_to_long_double(__real_t *x) {
  __long_double_bits bits;
  bits.words = __real_to_f80(x);
  return bits.value;
}

void __real_check_range(const __real_t *x, int bits) {
  __real_t rounded;
  if (x->kind != REAL_FINITE || (x->exponent > -127 && x->exponent < 127)) return;
  rounded = *x;
  __real_round(&rounded, bits);
  if (rounded.kind == REAL_INFINITE || !(rounded.exponent || rounded.high || rounded.low))
    errno = ERANGE;
}
