/* Strings and blocks of memory. */
#ifndef _STRING_H
#define _STRING_H

#include <sprout/core/string.h>
#include <features.h>

char *strncpy(char *, const char *, size_t);
char *strncat(char *, const char *, size_t);
int strcoll(const char *, const char *);
size_t strxfrm(char *, const char *, size_t);
char *strpbrk(const char *, const char *);
char *strtok(char *, const char *);

/* Strict ISO C leaves these names to the program. */
#ifdef __SHOWS_POSIX
char *strdup(const char *);
char *strndup(const char *, size_t);
size_t strnlen(const char *, size_t);
char *stpcpy(char *, const char *);
char *strtok_r(char *, const char *, char **);
char *strsep(char **, const char *);
void *memccpy(void *, const void *, int, size_t);
int strerror_r(int, char *, size_t);
int strcasecmp(const char *, const char *);
int strncasecmp(const char *, const char *, size_t);
char *stpncpy(char *, const char *, size_t);
char *strsignal(int);
#endif

#ifdef __SHOWS_BSD
#include <strings.h>

void *memmem(const void *, size_t, const void *, size_t);
void *mempcpy(void *, const void *, size_t);
void *memrchr(const void *, int, size_t);
char *strchrnul(const char *, int);
char *strcasestr(const char *, const char *);
void explicit_bzero(void *, size_t);
#endif

#endif
