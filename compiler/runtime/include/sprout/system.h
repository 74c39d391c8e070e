/* The system layer: all that the library asks of its host. linux/ implements it on
   system calls and script/ on the shell or awk. A failure is returned as -errno. */
#ifndef _SPROUT_SYSTEM_H
#define _SPROUT_SYSTEM_H

#include <sprout/types.h>

/* `flags` and `whence` have the values of <fcntl.h>. */
int __sys_open(const char *path, int flags, int mode);
int __sys_read(int fd, void *bytes, size_t count);
int __sys_write(int fd, const void *bytes, size_t count);
int __sys_close(int fd);
int __sys_lseek(int fd, int offset, int whence);
int __sys_unlink(const char *path);
/* Returns 1 or 0. */
int __sys_is_terminal(int fd);
/* Stores seconds since 1970, then microseconds. */
int __sys_time(long *seconds_and_microseconds);
/* Returns `size` more bytes of zeroed memory, or NULL. Size and result are multiples of 8. */
void *__sys_grow(size_t size);
void __sys_exit(int status) __attribute__((__noreturn__));
/* Ends the program as an uncaught SIGABRT does. */
void __sys_abort(void) __attribute__((__noreturn__));

/* Any other Linux system call, by its number in <sys/syscall.h>. A script returns -ENOSYS. */
int __sys_call(int number, int a, int b, int c, int d);

/* The library's side: turns -errno into -1 and errno, and passes other results on. */
int __check(int result);

/* Supplied by the compiler, or for TCC by tcc/start.S. */
int __syscall(int number, int a, int b, int c, int d, int e, int f);
void __sprout_constructors(void);
void __sprout_destructors(void);

#endif
