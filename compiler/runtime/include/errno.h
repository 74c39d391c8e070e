/* Error numbers, with Linux's values. */
#ifndef _ERRNO_H
#define _ERRNO_H

#include <sprout/core/errno.h>

#define ESRCH 3
#define EINTR 4
#define ENXIO 6
#define E2BIG 7
#define ENOEXEC 8
#define ECHILD 10
#define EAGAIN 11
#define EFAULT 14
#define ENOTBLK 15
#define EBUSY 16
#define EXDEV 18
#define ENODEV 19
#define ENFILE 23
#define ENOTTY 25
#define ESPIPE 29
#define EMLINK 31
#define EDOM 33
#define EDEADLK 35
#define ENOLCK 37
#define ENOTEMPTY 39
#define ENOTSUP 95
#define ETIMEDOUT 110
#define ECANCELED 125
#define EWOULDBLOCK EAGAIN
#define EOPNOTSUPP ENOTSUP

#define ENOMSG 42
#define EIDRM 43
#define ENOSTR 60
#define ENODATA 61
#define ETIME 62
#define ENOSR 63
#define ENOLINK 67
#define EPROTO 71
#define EMULTIHOP 72
#define EBADMSG 74
#define EBADFD 77
#define EUSERS 87
#define ENOTSOCK 88
#define EDESTADDRREQ 89
#define EMSGSIZE 90
#define EPROTOTYPE 91
#define ENOPROTOOPT 92
#define EPROTONOSUPPORT 93
#define ESOCKTNOSUPPORT 94
#define EPFNOSUPPORT 96
#define EAFNOSUPPORT 97
#define EADDRINUSE 98
#define EADDRNOTAVAIL 99
#define ENETDOWN 100
#define ENETUNREACH 101
#define ENETRESET 102
#define ECONNABORTED 103
#define ECONNRESET 104
#define ENOBUFS 105
#define EISCONN 106
#define ENOTCONN 107
#define ESHUTDOWN 108
#define ETOOMANYREFS 109
#define ECONNREFUSED 111
#define EHOSTDOWN 112
#define EHOSTUNREACH 113
#define EALREADY 114
#define EINPROGRESS 115
#define ESTALE 116
#define ENOMEDIUM 123
#define EOWNERDEAD 130
#define ENOTRECOVERABLE 131

#endif
