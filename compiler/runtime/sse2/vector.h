/* Comparisons of sixteen bytes at a time. Each gives a mask whose bit n stands for byte n.
   A function that uses them may read beyond its operands, but never in another page. No branch or
   address may depend on the bytes there, or valgrind reports the use of an uninitialised value. */
#ifndef _SSE2_VECTOR_H
#define _SSE2_VECTOR_H

#include <stddef.h>

enum { VECTOR = 16, ALL_BYTES = 0xffff, PAGE = 4096 };

/* What FIND takes: a word with the byte in all four places. */
#define PATTERN(byte) ((unsigned char)(byte) * 0x01010101U)
#define FIND(at, pattern) __builtin_find_bytes((size_t)(at), pattern)
#define DIFFER(a, b) (__builtin_equal_bytes((size_t)(a), (size_t)(b)) ^ ALL_BYTES)
#define COPY_VECTOR(to, from) __builtin_copy_vector((size_t)(to), (size_t)(from))

/* The positions of the last and the first byte in a mask that is not zero. */
#define LAST(mask) (__builtin_leading_zeros(mask) ^ 31)
#define FIRST(mask) __builtin_trailing_zeros(mask)
/* The first `count` bytes, of at most a vector. */
#define BELOW(count) ((1U << (count)) - 1)

/* An aligned vector lies within one page. */
#define ALIGNED(at) ((const char *)((size_t)(at) & -VECTOR))
/* The bytes of that vector which lie at `at` or after it. */
#define FROM(at) (ALL_BYTES << ((size_t)(at) & (VECTOR - 1)))
#define LEFT_IN_PAGE(at) (PAGE - ((size_t)(at) & (PAGE - 1)))

#endif
