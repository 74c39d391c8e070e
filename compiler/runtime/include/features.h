/* Which names the ISO C headers declare beyond those of ISO C. gnulib defines the usual guard. */
#ifndef _SPROUT_FEATURES_H
#define _SPROUT_FEATURES_H

#if !defined __STRICT_ANSI__ || defined _POSIX_C_SOURCE || defined _POSIX_SOURCE || \
    defined _XOPEN_SOURCE || defined _GNU_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE
#define __SHOWS_POSIX
#endif

/* Names that programs commonly give to functions of their own. */
#if defined _GNU_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE
#define __SHOWS_BSD
#endif

#endif
