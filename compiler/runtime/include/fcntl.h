/* Opening files, with Linux's flags. */
#ifndef _FCNTL_H
#define _FCNTL_H

#include <sprout/core/fcntl.h>
#include <sys/types.h>

#define O_NOCTTY 0400
#define O_NONBLOCK 04000
#define O_NOFOLLOW 0400000
#define O_SYNC 04010000

#define F_DUPFD 0
#define F_GETFD 1
#define F_SETFD 2
#define FD_CLOEXEC 1

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

#define S_IRWXU 0700
#define S_IRUSR 0400
#define S_IWUSR 0200
#define S_IXUSR 0100
#define S_IRWXG 070
#define S_IRGRP 040
#define S_IWGRP 020
#define S_IXGRP 010
#define S_IRWXO 07
#define S_IROTH 04
#define S_IWOTH 02
#define S_IXOTH 01

int creat(const char *, mode_t);
int fcntl(int, int, ...);

#define O_DSYNC 010000
#define O_RSYNC O_SYNC
#define O_NDELAY O_NONBLOCK
#define O_ASYNC 020000

#define F_SETOWN 8
#define F_GETOWN 9
#define F_DUPFD_CLOEXEC 1030
#ifdef __x86_64__
#define F_GETLK 5
#else
#define F_GETLK 12
#endif
#define F_SETLK (F_GETLK + 1)
#define F_SETLKW (F_GETLK + 2)
#define F_RDLCK 0
#define F_WRLCK 1
#define F_UNLCK 2

struct flock { short l_type, l_whence; off_t l_start, l_len; pid_t l_pid; };

#define AT_FDCWD (-100)
#define AT_SYMLINK_NOFOLLOW 0x100
#define AT_REMOVEDIR 0x200
#define AT_EACCESS 0x200
#define AT_SYMLINK_FOLLOW 0x400
#define AT_EMPTY_PATH 0x1000

int openat(int, const char *, int, ...);

#endif
