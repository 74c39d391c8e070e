/* The numbers of the i386 Linux system calls that the library makes. */
#ifndef _SYS_SYSCALL_H
#define _SYS_SYSCALL_H

#define SYS_exit 1
#define SYS_fork 2
#define SYS_read 3
#define SYS_write 4
#define SYS_open 5
#define SYS_close 6
#define SYS_link 9
#define SYS_unlink 10
#define SYS_execve 11
#define SYS_chdir 12
#define SYS_mknod 14
#define SYS_chmod 15
#define SYS_lseek 19
#define SYS_getpid 20
#define SYS_alarm 27
#define SYS_pause 29
#define SYS_access 33
#define SYS_kill 37
#define SYS_rename 38
#define SYS_mkdir 39
#define SYS_rmdir 40
#define SYS_dup 41
#define SYS_pipe 42
#define SYS_brk 45
#define SYS_ioctl 54
#define SYS_umask 60
#define SYS_dup2 63
#define SYS_getppid 64
#define SYS_gettimeofday 78
#define SYS_symlink 83
#define SYS_readlink 85
#define SYS_mmap 90
#define SYS_munmap 91
#define SYS_truncate 92
#define SYS_ftruncate 93
#define SYS_fchmod 94
#define SYS_wait4 114
#define SYS_fsync 118
#define SYS_mprotect 125
#define SYS__llseek 140
#define SYS_nanosleep 162
#define SYS_rt_sigaction 174
#define SYS_rt_sigprocmask 175
#define SYS_rt_sigpending 176
#define SYS_rt_sigsuspend 179
#define SYS_pread64 180
#define SYS_pwrite64 181
#define SYS_getcwd 183
#define SYS_mmap2 192
#define SYS_stat64 195
#define SYS_lstat64 196
#define SYS_fstat64 197
#define SYS_getuid32 199
#define SYS_getgid32 200
#define SYS_geteuid32 201
#define SYS_getegid32 202
#define SYS_chown32 212
#define SYS_getdents64 220
#define SYS_fcntl64 221
#define SYS_exit_group 252
#define SYS_clock_gettime 265
#define SYS_utimes 271

#endif
