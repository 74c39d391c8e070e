/* The few names that many standard headers share. */
#ifndef _SPROUT_TYPES_H
#define _SPROUT_TYPES_H

#ifdef __LP64__
typedef unsigned long size_t;
typedef long ssize_t, off_t;
#else
typedef unsigned int size_t;
typedef int ssize_t;
typedef long long off_t;
#endif
typedef int wchar_t;
typedef off_t time_t;

#if defined __TINYC__ && defined __x86_64__
typedef struct { unsigned __offsets[2]; char *__on_stack, *__from_registers; } __va_list[1];
#else
typedef char *__va_list;
#endif

#ifndef NULL
#define NULL ((void *)0)
#endif

#endif
