/* The bridge between C's floating types and their bits, which are the same bytes. */
#include "../wide/real.h"

typedef union { float value; __f32 words; } __float_bits;
typedef union { double value; __f64 words; } __double_bits;
typedef union { long double value; __f80 words; } __long_double_bits;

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
