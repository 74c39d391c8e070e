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
/* Sends waiting output. Returns -errno if any has been lost since the last call, else 0. */
int __host_flush(int fd);
enum { HOST_ALL = -1 };

/* The arguments and the environment lie above the stack, each as an array and its strings. */
#ifdef __sprout_awk__
/* mawk is quicker if short arguments lie below the static data instead. */
int __host_argument_cell(void);
#define HOST_ARGUMENTS ((char **)(__host_argument_cell() * 4))
#else
#define HOST_ARGUMENTS ((char **)0x78000000)
#endif
#define HOST_ENVIRONMENT ((char **)0x7c000000)
/* Returns the number of arguments, which are in place by then. */
int __host_arguments(void);
void __host_environment(char **array);

/* The rest return -errno on failure; calls.h has more of them. */

/* These write a string of any length to `reply`, which is HOST_REPLY, and return its length.
   host/tools/paths.sh describes each. */
#define HOST_REPLY ((char *)0x7e000000)
int __host_status(int fd, const char *path, int follows, char *reply);
int __host_readlink(const char *path, char *reply);
int __host_resolve(const char *folder, char *reply);
int __host_list(const char *folder, char *reply);

int __sys_lseek(int fd, int offset, int whence);

/* In decimal, `day` is YYYYMMDD and `time` is 1hhmmss. */
int __host_set_time(const char *path, int is_modification, int day, int time);
/* Seconds since 1970. */
int __host_time(void);
/* In decimal, `fraction` is 1 and the digits after the point. */
int __host_sleep(int seconds, int fraction);

/* A NULL `environment` is the one that the script began with. __host_system and __host_wait
   return the shell's $?, and __host_popen a descriptor, which is closed before the wait. */
int __host_system(const char *command, char *const *environment);
int __host_popen(const char *command, char *const *environment, int writes);
int __host_wait(int fd);

/* In awk, makes room for `used` bytes of heap. Returns how many it has made room for. */
int __host_reserve(int used);

/* Constants that the compiler supplies. Memory between them reads as zero at first. */
int __script_heap_start(void);
int __script_heap_end(void);

/* Whether the program has its own sprout_write. The compiler replaces it if so. */
int __write_is_hooked(void);

#endif
