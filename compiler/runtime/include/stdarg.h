/* Variable arguments: they lie in memory one after another, each rounded up to whole words. */
#ifndef _STDARG_H
#define _STDARG_H

typedef char *va_list;

#if defined __sprout__ || defined __GNUC__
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
