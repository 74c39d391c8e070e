/* Common definitions. */
#ifndef _STDDEF_H
#define _STDDEF_H

#include <sprout/types.h>

typedef ssize_t ptrdiff_t;
#ifndef __germ__
typedef struct { long double __widest __attribute__((__aligned__(2 * sizeof(long)))); } max_align_t;
#endif

#ifdef __sprout__
#define offsetof(type, member) __builtin_offsetof(type, member)
#else
#define offsetof(type, member) ((size_t)&((type *)0)->member)
#endif

#endif
