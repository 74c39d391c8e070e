/* Ranges of the integer types. */
#ifndef _LIMITS_H
#define _LIMITS_H

#include <sprout/core/limits.h>
#include <features.h>

#define CHAR_BIT 8
#define MB_LEN_MAX 4
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define UCHAR_MAX 255
#define CHAR_MIN (-128)
#define CHAR_MAX 127
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define UINT_MAX 4294967295U
#ifdef __LP64__
#define LONG_MAX 9223372036854775807L
#define ULONG_MAX 18446744073709551615UL
#define SSIZE_MAX LONG_MAX
#else
#define LONG_MAX 2147483647L
#define ULONG_MAX 4294967295UL
#define SSIZE_MAX INT_MAX
#endif
#define LONG_MIN (-LONG_MAX - 1)
#define LLONG_MIN (-9223372036854775807LL - 1)
#define LLONG_MAX 9223372036854775807LL
#define ULLONG_MAX 18446744073709551615ULL

#define NAME_MAX 255
#define PIPE_BUF 4096

#ifdef __SHOWS_POSIX
#define WORD_BIT 32
#ifdef __LP64__
#define LONG_BIT 64
#else
#define LONG_BIT 32
#endif
#define HOST_NAME_MAX 64
#define IOV_MAX 1024
#define LINE_MAX 2048
#define LOGIN_NAME_MAX 256
#define MAX_CANON 255
#define MAX_INPUT 255
#define NGROUPS_MAX 65536
#define NL_ARGMAX 4096
#define NZERO 20
#define RE_DUP_MAX 0x7fff
#define TTY_NAME_MAX 32
#define CHARCLASS_NAME_MAX 14
#define BC_BASE_MAX 99
#define BC_DIM_MAX 2048
#define BC_SCALE_MAX 99
#define BC_STRING_MAX 1000

/* The least that POSIX allows. */
#define _POSIX_ARG_MAX 4096
#define _POSIX_CHILD_MAX 25
#define _POSIX_HOST_NAME_MAX 255
#define _POSIX_LINK_MAX 8
#define _POSIX_NAME_MAX 14
#define _POSIX_OPEN_MAX 20
#define _POSIX_PATH_MAX 256
#define _POSIX_PIPE_BUF 512
#define _POSIX_SSIZE_MAX 32767
#define _POSIX_SYMLINK_MAX 255
#define _POSIX_SYMLOOP_MAX 8
#define _POSIX2_LINE_MAX 2048
#define _POSIX2_RE_DUP_MAX 255
#endif

#endif
