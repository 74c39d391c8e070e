/* Variable arguments: they lie in memory one after another, each rounded up to whole words. */
#ifndef _STDARG_H
#define _STDARG_H

#include <sprout/types.h>

typedef __va_list va_list;

#if defined __TINYC__ && defined __x86_64__
/* Except here: TCC passes them as System V says, and tcc/arguments.c finds them. */
void __va_start(va_list list, void *frame);
void *__va_arg(va_list list, int kind, int size, int alignment);
#define va_start(list, last) __va_start(list, __builtin_frame_address(0))
#define va_arg(list, type) \
  (*(type *)__va_arg(list, __builtin_va_arg_types(type), sizeof(type), __alignof__(type)))
#define va_copy(to, from) ((void)(*(to) = *(from)))
#define va_end(list) ((void)(list))
#elif defined __sprout__ || defined __GNUC__
#define va_start(list, last) __builtin_va_start(list, last)
#define va_arg(list, type) __builtin_va_arg(list, type)
#define va_copy(to, from) __builtin_va_copy(to, from)
#define va_end(list) __builtin_va_end(list)
#else
#define __va_size(type) ((sizeof(type) + 3) & ~3)
#define va_start(list, last) ((void)((list) = (char *)&(last) + __va_size(last)))
#define va_arg(list, type) (*(type *)(((list) += __va_size(type)) - __va_size(type)))
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)(list))
#endif

#endif
