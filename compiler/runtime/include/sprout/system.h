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
off_t __sys_seek(int fd, off_t offset, int whence);
/* As F_GETFL. */
int __sys_file_flags(int fd);
int __sys_unlink(const char *path);
/* Returns 1 or 0. */
int __sys_is_terminal(int fd);
struct timespec;
int __sys_time(struct timespec *now);
/* Returns `size` more bytes of zeroed memory, or NULL. Size and result are multiples of two
   words. */
void *__sys_grow(size_t size);
/* As mmap. A high address is negative too, but an error is never a whole page. */
long __sys_map(void *address, size_t length, int protection, int flags, int fd, off_t offset);
void __sys_exit(int status) __attribute__((__noreturn__));
/* Ends the program as an uncaught SIGABRT does. */
void __sys_abort(void) __attribute__((__noreturn__));

/* Any other Linux system call, by its number in <sys/syscall.h>. A script has a macro. */
long __sys_call(int number, long a, long b, long c, long d);

/* The library's side: turns -errno into -1 and errno, and passes other results on. */
long __check(long result);

/* Supplied by the compiler, or for TCC by tcc/start.S. */
long __syscall(long number, long a, long b, long c, long d, long e, long f);
/* The address of the code that a signal handler returns to. Only x86-64 has it. */
void *__signal_restorer(void);
void __sprout_constructors(void);
void __sprout_destructors(void);

#endif
