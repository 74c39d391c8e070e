/* `long double`: the x87 extended format, whose 64-bit significand stores its leading bit. */
#include "real.h"

static __f80 f80_general(__real_operation *operation, __f80 a, __f80 b) {
  __real_t x, y;
  __real_from_f80(&x, a);
  __real_from_f80(&y, b);
  operation(&x, &y);
  return __real_to_f80(&x);
}

__f80 __f80_add(__f80 a, __f80 b) { return f80_general(__real_add, a, b); }

__f80 __f80_sub(__f80 a, __f80 b) { return f80_general(__real_sub, a, b); }

__f80 __f80_mul(__f80 a, __f80 b) { return f80_general(__real_mul, a, b); }

__f80 __f80_div(__f80 a, __f80 b) { return f80_general(__real_div, a, b); }

__f80 __f80_neg(__f80 a) {
  a.top = (a.top ^ 0x8000) & 0xffff;
  return a;
}

static int f80_compare(__f80 a, __f80 b) {
  __real_t x, y;
  __real_from_f80(&x, a);
  __real_from_f80(&y, b);
  return __real_compare(&x, &y);
}

int __f80_equal(__f80 a, __f80 b) { return f80_compare(a, b) == 0; }

int __f80_less(__f80 a, __f80 b) { return f80_compare(a, b) < 0; }

int __f80_less_equal(__f80 a, __f80 b) { return f80_compare(a, b) <= 0; }

int __f80_nonzero(__f80 a) { return a.high || a.low || (a.top & 0x7fff); }

__f80 __f80_from_i32(int a) { return __f80_from_i64(__i64_from_i32(a)); }

__f80 __f80_from_u32(unsigned a) { return __f80_from_u64(__i64_from_u32(a)); }

unsigned __u32_from_f80(__f80 a) {
  __i64 whole = __i64_from_f80(a);
  return whole.low;
}

__f80 __f80_from_i64(__i64 a) {
  __real_t x;
  __real_from_i64(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_u64(__i64 a) {
  __real_t x;
  __real_from_u64(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_f32(__f32 a) {
  __real_t x;
  __real_from_f32(&x, a);
  return __real_to_f80(&x);
}

__f80 __f80_from_f64(__f64 a) {
  __real_t x;
  __real_from_f64(&x, a);
  return __real_to_f80(&x);
}

__f32 __f32_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_f32(&x);
}

__f64 __f64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_f64(&x);
}

int __i32_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_i32(&x);
}

__i64 __i64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_i64(&x);
}

__i64 __u64_from_f80(__f80 a) {
  __real_t x;
  __real_from_f80(&x, a);
  return __real_to_u64(&x);
}
