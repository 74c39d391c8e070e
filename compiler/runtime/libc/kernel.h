/* System calls from outside the core. Each gives its result, or -1 with errno set. */
#ifndef _LIBC_KERNEL_H
#define _LIBC_KERNEL_H

#include <sys/syscall.h>
#include "internal.h"

#define SYSTEM_CALL(number, a, b, c, d) \
  __check(__sys_call(number, (long)(a), (long)(b), (long)(c), (long)(d)))

/* No script can stand in for a call with more arguments. */
#ifdef __sprout_script__
#define SYSTEM_CALL6(number, a, b, c, d, e, f) \
  ((void)(a), (void)(b), (void)(c), (void)(d), (void)(e), (void)(f), __check(__no_such_call()))
#else
#define SYSTEM_CALL6(number, a, b, c, d, e, f) \
  __check(__syscall(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), (long)(f)))
#endif

/* On i386 an offset takes two arguments. x86-64 ignores the second. */
#define HIGH_HALF(offset) ((offset) >> 32)

/* The rest of the system layer. These take their first arguments and flags as fstatat does, and
   return -errno on failure. */
struct stat;
struct timespec;
int __sys_status(int folder, const char *path, int flags, struct stat *status);
/* `times` is as for utimensat. A NULL path stands for `folder` itself. */
int __sys_set_times(int folder, const char *path, int flags, const struct timespec *times);
/* The first argument of main, or NULL. */
const char *__sys_program_name(void);

#endif
