/* What the shell or awk supplies, besides the __sys_ functions for files and __sys_exit. */
#ifndef _SCRIPT_HOST_H
#define _SCRIPT_HOST_H

#include "../libc/internal.h"

/* The host buffers both ways. These take only a descriptor that __host_can has accepted. */

/* Returns 0 if `fd` is open for writing (1) or reading (0), else -EBADF. */
int __host_can(int fd, int writes);
/* Returns the next byte, HOST_END or -errno. */
int __host_get(int fd);
enum { HOST_END = -4096 };
/* `byte` is from 0 to 255. */
void __host_put(int fd, int byte);
void __host_write(int fd, const void *bytes, size_t count);
void __host_put_string(int fd, const char *text);
/* Returns -errno if output to `fd` has been lost, else 0. */
int __host_failure(int fd);
/* Sends waiting output, then returns the same and forgets it. */
int __host_flush(int fd);
enum { HOST_ALL = -1 };

/* The arguments and the environment lie above the stack, each as an array and its strings. */
#define HOST_ARGUMENTS ((char **)0x78000000)
#define HOST_ENVIRONMENT ((char **)0x7c000000)
/* Returns the number of arguments, which are in place by then. */
int __host_arguments(void);
void __host_environment(char **array);

/* Seconds since 1970; awk only. */
int __host_time(void);

/* Constants that the compiler supplies. Memory between them reads as zero at first. */
int __script_heap_start(void);
int __script_heap_end(void);

/* Whether the program has its own sprout_write. The compiler replaces it if so. */
int __write_is_hooked(void);

#endif
