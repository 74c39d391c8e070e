// flags: -pedantic-errors
/* What C11 6.10 forbids. */
#ifdef ONE TWO // error: more text
#else ONE // error: more text
#endif ONE // error: more text
#undef ONE TWO // error: more text
#include <stddef.h> more // error: more text
#if 1, 2 // error: comma
#endif
#if 9223372036854775807 + 1 // error: overflow
#endif
#define TIGHT+1 // error: right after its name
#define FIXED(x) __VA_ARGS__ // error: `__VA_ARGS__`
#define FIRST(x, ...) x
int FIRST(x); // error: leaving out the arguments
#define FIRST 1 // error: redefined
