/* The helpers that 64-bit integer and floating operations are lowered to. */
#ifndef _SPROUT_WIDE_H
#define _SPROUT_WIDE_H

#include <sprout/core/wide.h>

__f32 __f32_add(__f32 a, __f32 b);
__f32 __f32_sub(__f32 a, __f32 b);
__f32 __f32_mul(__f32 a, __f32 b);
__f32 __f32_div(__f32 a, __f32 b);
__f32 __f32_neg(__f32 a);
int __f32_equal(__f32 a, __f32 b);
int __f32_less(__f32 a, __f32 b);
int __f32_less_equal(__f32 a, __f32 b);
int __f32_nonzero(__f32 a);
__f32 __f32_from_i32(int a);
__f32 __f32_from_u32(unsigned a);
__f32 __f32_from_i64(__i64 a);
__f32 __f32_from_u64(__i64 a);
__f32 __f32_from_f64(__f64 a);
__f32 __f32_from_f80(__f80 a);
int __i32_from_f32(__f32 a);
unsigned __u32_from_f32(__f32 a);
__i64 __i64_from_f32(__f32 a);
__i64 __u64_from_f32(__f32 a);

__f64 __f64_add(__f64 a, __f64 b);
__f64 __f64_sub(__f64 a, __f64 b);
__f64 __f64_mul(__f64 a, __f64 b);
__f64 __f64_div(__f64 a, __f64 b);
__f64 __f64_neg(__f64 a);
int __f64_equal(__f64 a, __f64 b);
int __f64_less(__f64 a, __f64 b);
int __f64_less_equal(__f64 a, __f64 b);
int __f64_nonzero(__f64 a);
__f64 __f64_from_i32(int a);
__f64 __f64_from_u32(unsigned a);
__f64 __f64_from_i64(__i64 a);
__f64 __f64_from_u64(__i64 a);
__f64 __f64_from_f32(__f32 a);
__f64 __f64_from_f80(__f80 a);
int __i32_from_f64(__f64 a);
unsigned __u32_from_f64(__f64 a);
__i64 __i64_from_f64(__f64 a);
__i64 __u64_from_f64(__f64 a);

__f80 __f80_add(__f80 a, __f80 b);
__f80 __f80_sub(__f80 a, __f80 b);
__f80 __f80_mul(__f80 a, __f80 b);
__f80 __f80_div(__f80 a, __f80 b);
__f80 __f80_neg(__f80 a);
int __f80_equal(__f80 a, __f80 b);
int __f80_less(__f80 a, __f80 b);
int __f80_less_equal(__f80 a, __f80 b);
int __f80_nonzero(__f80 a);
__f80 __f80_from_i32(int a);
__f80 __f80_from_u32(unsigned a);
__f80 __f80_from_i64(__i64 a);
__f80 __f80_from_u64(__i64 a);
__f80 __f80_from_f32(__f32 a);
__f80 __f80_from_f64(__f64 a);
int __i32_from_f80(__f80 a);
unsigned __u32_from_f80(__f80 a);
__i64 __i64_from_f80(__f80 a);
__i64 __u64_from_f80(__f80 a);

#endif
