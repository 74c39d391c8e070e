/* The numbers of the Linux system calls that the library makes. */
#ifndef _SYS_SYSCALL_H
#define _SYS_SYSCALL_H

#include <sprout/core/sys/syscall.h>

#ifdef __x86_64__
#define SYS_lstat 6
#define SYS_munmap 11
#define SYS_rt_sigaction 13
#define SYS_rt_sigprocmask 14
#define SYS_pread64 17
#define SYS_pwrite64 18
#define SYS_pipe 22
#define SYS_dup 32
#define SYS_dup2 33
#define SYS_pause 34
#define SYS_alarm 37
#define SYS_getpid 39
#define SYS_fork 57
#define SYS_execve 59
#define SYS_exit 60
#define SYS_wait4 61
#define SYS_kill 62
#define SYS_fcntl 72
#define SYS_fsync 74
#define SYS_chdir 80
#define SYS_rename 82
#define SYS_link 86
#define SYS_symlink 88
#define SYS_readlink 89
#define SYS_chmod 90
#define SYS_fchmod 91
#define SYS_chown 92
#define SYS_fchown 93
#define SYS_umask 95
#define SYS_getrusage 98
#define SYS_times 100
#define SYS_getuid 102
#define SYS_getgid 104
#define SYS_geteuid 107
#define SYS_getegid 108
#define SYS_getppid 110
#define SYS_rt_sigpending 127
#define SYS_rt_sigsuspend 130
#define SYS_mknod 133
#define SYS_getdents64 217
/* i386 names these calls apart from older ones with narrower numbers. */
#define SYS_lstat64 SYS_lstat
#define SYS_getuid32 SYS_getuid
#define SYS_getgid32 SYS_getgid
#define SYS_geteuid32 SYS_geteuid
#define SYS_getegid32 SYS_getegid
#define SYS_chown32 SYS_chown
#define SYS_fchown32 SYS_fchown
#else
#define SYS_exit 1
#define SYS_fork 2
#define SYS_link 9
#define SYS_execve 11
#define SYS_chdir 12
#define SYS_mknod 14
#define SYS_chmod 15
#define SYS_getpid 20
#define SYS_alarm 27
#define SYS_pause 29
#define SYS_kill 37
#define SYS_rename 38
#define SYS_dup 41
#define SYS_pipe 42
#define SYS_times 43
#define SYS_umask 60
#define SYS_dup2 63
#define SYS_getppid 64
#define SYS_getrusage 77
#define SYS_symlink 83
#define SYS_readlink 85
#define SYS_munmap 91
#define SYS_fchmod 94
#define SYS_wait4 114
#define SYS_fsync 118
#define SYS_rt_sigaction 174
#define SYS_rt_sigprocmask 175
#define SYS_rt_sigpending 176
#define SYS_rt_sigsuspend 179
#define SYS_pread64 180
#define SYS_pwrite64 181
#define SYS_lstat64 196
#define SYS_getuid32 199
#define SYS_getgid32 200
#define SYS_geteuid32 201
#define SYS_getegid32 202
#define SYS_fchown32 207
#define SYS_chown32 212
#define SYS_getdents64 220
#endif

#ifdef __x86_64__
#define __by_processor(on_i386, on_x86_64) on_x86_64
#else
#define __by_processor(on_i386, on_x86_64) on_i386
#endif

/* A name is that of the i386 call with the widest numbers. */
#define SYS_accept4 __by_processor(364, 288)
#define SYS_bind __by_processor(361, 49)
#define SYS_chroot __by_processor(61, 161)
#define SYS_clock_getres_time64 __by_processor(406, 229)
#define SYS_clock_nanosleep_time64 __by_processor(407, 230)
#define SYS_clock_settime64 __by_processor(404, 227)
#define SYS_connect __by_processor(362, 42)
#define SYS_dup3 __by_processor(330, 292)
#define SYS_faccessat __by_processor(307, 269)
#define SYS_faccessat2 439
#define SYS_fchdir __by_processor(133, 81)
#define SYS_fchmodat __by_processor(306, 268)
#define SYS_fchownat __by_processor(298, 260)
#define SYS_fdatasync __by_processor(148, 75)
#define SYS_flock __by_processor(143, 73)
#define SYS_ftruncate64 __by_processor(194, 77)
#define SYS_getgroups32 __by_processor(205, 115)
#define SYS_getitimer __by_processor(105, 36)
#define SYS_getpeername __by_processor(368, 52)
#define SYS_getpgid __by_processor(132, 121)
#define SYS_getpriority __by_processor(96, 140)
#define SYS_getrandom __by_processor(355, 318)
#define SYS_getsid __by_processor(147, 124)
#define SYS_getsockname __by_processor(367, 51)
#define SYS_getsockopt __by_processor(365, 55)
#define SYS_lchown32 __by_processor(198, 94)
#define SYS_linkat __by_processor(303, 265)
#define SYS_listen __by_processor(363, 50)
#define SYS_madvise __by_processor(219, 28)
#define SYS_mincore __by_processor(218, 27)
#define SYS_mkdirat __by_processor(296, 258)
#define SYS_mknodat __by_processor(297, 259)
#define SYS_mlock __by_processor(150, 149)
#define SYS_msync __by_processor(144, 26)
#define SYS_munlock __by_processor(151, 150)
#define SYS_openat __by_processor(295, 257)
#define SYS_pipe2 __by_processor(331, 293)
#define SYS_poll __by_processor(168, 7)
#define SYS_prlimit64 __by_processor(340, 302)
#define SYS_pselect6_time64 __by_processor(413, 270)
#define SYS_readlinkat __by_processor(305, 267)
#define SYS_readv __by_processor(145, 19)
#define SYS_recvfrom __by_processor(371, 45)
#define SYS_recvmsg __by_processor(372, 47)
#define SYS_renameat __by_processor(302, 264)
#define SYS_rt_sigtimedwait_time64 __by_processor(421, 128)
#define SYS_sched_getaffinity __by_processor(242, 204)
#define SYS_sched_yield __by_processor(158, 24)
#define SYS_sendmsg __by_processor(370, 46)
#define SYS_sendto __by_processor(369, 44)
#define SYS_setgid32 __by_processor(214, 106)
#define SYS_setgroups32 __by_processor(206, 116)
#define SYS_setitimer __by_processor(104, 38)
#define SYS_setpgid __by_processor(57, 109)
#define SYS_setpriority __by_processor(97, 141)
#define SYS_setregid32 __by_processor(204, 114)
#define SYS_setresgid32 __by_processor(210, 119)
#define SYS_setresuid32 __by_processor(208, 117)
#define SYS_setreuid32 __by_processor(203, 113)
#define SYS_setsid __by_processor(66, 112)
#define SYS_setsockopt __by_processor(366, 54)
#define SYS_setuid32 __by_processor(213, 105)
#define SYS_shutdown __by_processor(373, 48)
#define SYS_sigaltstack __by_processor(186, 131)
#define SYS_socket __by_processor(359, 41)
#define SYS_socketpair __by_processor(360, 53)
#define SYS_statx __by_processor(383, 332)
#define SYS_symlinkat __by_processor(304, 266)
#define SYS_sync __by_processor(36, 162)
#define SYS_truncate64 __by_processor(193, 76)
#define SYS_uname __by_processor(122, 63)
#define SYS_unlinkat __by_processor(301, 263)
#define SYS_utimensat_time64 __by_processor(412, 280)
#define SYS_waitid __by_processor(284, 247)

#endif
