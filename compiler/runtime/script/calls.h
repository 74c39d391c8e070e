/* The Linux system calls that a script can stand in for. The library gives __sys_call a constant
   number, so one arm is left of this, and a script holds only the calls that it makes. */
#ifndef _SCRIPT_CALLS_H
#define _SCRIPT_CALLS_H

#include <sys/syscall.h>

struct timespec;

/* Each returns -errno on failure. One that takes `fd` and `path` uses `fd` if `path` is NULL. */
int __host_access(const char *path, int mode);
int __host_chmod(int fd, const char *path, int mode);
int __host_chown(int fd, const char *path, int user, int group);
int __host_truncate(int fd, const char *path, int size);
int __host_mkdir(const char *path, int mode);
int __host_rmdir(const char *path);
int __host_rename(const char *from, const char *to);
int __host_link(const char *target, const char *path, int is_symbolic);
int __host_chdir(const char *path);
int __host_umask(int mask);
int __host_pid(void);
int __host_identity(int is_group, int is_real);

int __script_readlink(const char *path, char *target, size_t room);
int __script_getcwd(char *path, size_t room);
int __script_sleep(const struct timespec *span);

/* Returns -ENOSYS. The compiler warns about a library function that leads here. */
int __no_such_call(void);

#define SCRIPT_TRUNCATE(fd, path, low, high) \
  ((high) < 0 ? -EINVAL : (high) || (low) < 0 ? -EFBIG : __host_truncate(fd, path, low))

#define __sys_call(number, a, b, c, d)                                                   \
  ((void)sizeof((a) + (b) + (c) + (d)),                                                  \
   (number) == SYS_access      ? __host_access((const char *)(a), b)                     \
   : (number) == SYS_chmod     ? __host_chmod(-1, (const char *)(a), b)                  \
   : (number) == SYS_fchmod    ? __host_chmod(a, NULL, b)                                \
   : (number) == SYS_chown32   ? __host_chown(-1, (const char *)(a), b, c)               \
   : (number) == SYS_fchown32  ? __host_chown(a, NULL, b, c)                             \
   : (number) == SYS_truncate64  ? SCRIPT_TRUNCATE(-1, (const char *)(a), b, c)          \
   : (number) == SYS_ftruncate64 ? SCRIPT_TRUNCATE(a, NULL, b, c)                        \
   : (number) == SYS_mkdir     ? __host_mkdir((const char *)(a), b)                      \
   : (number) == SYS_rmdir     ? __host_rmdir((const char *)(a))                         \
   : (number) == SYS_rename    ? __host_rename((const char *)(a), (const char *)(b))     \
   : (number) == SYS_link      ? __host_link((const char *)(a), (const char *)(b), 0)    \
   : (number) == SYS_symlink   ? __host_link((const char *)(a), (const char *)(b), 1)    \
   : (number) == SYS_chdir     ? __host_chdir((const char *)(a))                         \
   : (number) == SYS_umask     ? __host_umask((a) & 0777)                                \
   : (number) == SYS_getpid    ? __host_pid()                                            \
   : (number) == SYS_geteuid32 ? __host_identity(0, 0)                                   \
   : (number) == SYS_getuid32  ? __host_identity(0, 1)                                   \
   : (number) == SYS_getegid32 ? __host_identity(1, 0)                                   \
   : (number) == SYS_getgid32  ? __host_identity(1, 1)                                   \
   : (number) == SYS_readlink  ? __script_readlink((const char *)(a), (char *)(b), c)    \
   : (number) == SYS_getcwd    ? __script_getcwd((char *)(a), b)                         \
   : (number) == SYS_clock_nanosleep_time64 ? __script_sleep((const void *)(c))          \
                               : __no_such_call())

#endif
