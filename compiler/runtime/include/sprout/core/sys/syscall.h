/* The core's part of <sys/syscall.h>. */
#ifdef __x86_64__
#define SYS_read 0
#define SYS_write 1
#define SYS_open 2
#define SYS_close 3
#define SYS_lseek 8
#define SYS_mmap 9
#define SYS_mprotect 10
#define SYS_brk 12
#define SYS_ioctl 16
#define SYS_access 21
#define SYS_getcwd 79
#define SYS_mkdir 83
#define SYS_rmdir 84
#define SYS_unlink 87
#define SYS_clock_gettime64 228
#define SYS_exit_group 231
#define SYS_fcntl64 72
#else
#define SYS_read 3
#define SYS_write 4
#define SYS_open 5
#define SYS_close 6
#define SYS_unlink 10
#define SYS_lseek 19
#define SYS_access 33
#define SYS_mkdir 39
#define SYS_rmdir 40
#define SYS_brk 45
#define SYS_ioctl 54
#define SYS_mprotect 125
#define SYS__llseek 140
#define SYS_getcwd 183
#define SYS_mmap2 192
#define SYS_fcntl64 221
#define SYS_exit_group 252
#define SYS_clock_gettime64 403
#endif
