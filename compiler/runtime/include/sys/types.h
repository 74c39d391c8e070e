/* The types of the POSIX calls. */
#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H

#include <sprout/types.h>

typedef int pid_t;
typedef unsigned int uid_t, gid_t, mode_t, useconds_t;
typedef long blksize_t, blkcnt_t, suseconds_t;
typedef size_t nlink_t;
#ifdef __LP64__
typedef unsigned long dev_t, ino_t;
#else
typedef unsigned long long dev_t, ino_t;
#endif

#endif
