/* The built-in functions of GCC that musl's headers rely on, for TCC on i386. */
#if defined __TINYC__ && !defined __builtin_va_list
#define __builtin_va_list char *
#define __va_size(type) ((sizeof(type) + 3) & ~3)
#define __builtin_va_start(list, last) ((list) = (char *)&(last) + __va_size(last))
#define __builtin_va_arg(list, type) (*(type *)(((list) += __va_size(type)) - __va_size(type)))
#define __builtin_va_copy(to, from) ((to) = (from))
#define __builtin_va_end(list) ((void)0)
#define __builtin_alloca alloca
#endif
