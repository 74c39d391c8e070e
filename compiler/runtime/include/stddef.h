/* Common definitions. */
#ifndef _STDDEF_H
#define _STDDEF_H

#include <sprout/types.h>

typedef int ptrdiff_t;
typedef struct { long double __widest __attribute__((aligned(8))); } max_align_t;

#ifdef __sprout__
#define offsetof(type, member) __builtin_offsetof(type, member)
#else
#define offsetof(type, member) ((size_t)&((type *)0)->member)
#endif

#endif
