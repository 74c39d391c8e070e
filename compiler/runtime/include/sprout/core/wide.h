/* The core's part of <sprout/wide.h>: the types, and the helpers of 64-bit integers. */
#ifndef _SPROUT_CORE_WIDE_H
#define _SPROUT_CORE_WIDE_H

typedef struct { unsigned low, high; } __i64; /* signed or unsigned */
typedef struct { unsigned bits; } __f32;
typedef struct { unsigned low, high; } __f64;
/* The low 16 bits of `top` are sign and exponent; the rest are ignored on input, zero on output. */
typedef struct { unsigned low, high, top; } __f80;

__i64 __i64_add(__i64 a, __i64 b);
__i64 __i64_sub(__i64 a, __i64 b);
__i64 __i64_mul(__i64 a, __i64 b);
__i64 __i64_div(__i64 a, __i64 b);
__i64 __i64_rem(__i64 a, __i64 b);
__i64 __u64_div(__i64 a, __i64 b);
__i64 __u64_rem(__i64 a, __i64 b);
__i64 __i64_and(__i64 a, __i64 b);
__i64 __i64_or(__i64 a, __i64 b);
__i64 __i64_xor(__i64 a, __i64 b);
__i64 __i64_shl(__i64 a, int count);
__i64 __i64_shr(__i64 a, int count);
__i64 __u64_shr(__i64 a, int count);
__i64 __i64_neg(__i64 a);
__i64 __i64_not(__i64 a);
int __i64_equal(__i64 a, __i64 b);
int __i64_less(__i64 a, __i64 b);
int __u64_less(__i64 a, __i64 b);
int __i64_nonzero(__i64 a);
__i64 __i64_from_i32(int a);
__i64 __i64_from_u32(unsigned a);

#endif
