/* The types of the POSIX calls. */
#ifndef _SYS_TYPES_H
#define _SYS_TYPES_H

#include <sprout/core/sys/types.h>
#include <features.h>

typedef int pid_t, clockid_t;
typedef unsigned int uid_t, gid_t, useconds_t;
typedef long blksize_t, suseconds_t, clock_t;
typedef off_t blkcnt_t;
typedef size_t nlink_t;
#ifdef __LP64__
typedef unsigned long dev_t, ino_t;
#else
typedef unsigned long long dev_t, ino_t;
#endif

typedef unsigned int id_t;
typedef int key_t;
typedef off_t off64_t, loff_t;
typedef ino_t fsblkcnt_t, fsfilcnt_t;

#ifdef __SHOWS_POSIX
typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, u_int16_t;
typedef unsigned int u_int, u_int32_t;
typedef unsigned long u_long;
typedef ino_t u_int64_t;
typedef char *caddr_t;
#endif

#ifdef __SHOWS_BSD
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef off_t int64_t;
#endif

#endif
