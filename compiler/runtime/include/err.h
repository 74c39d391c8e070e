/* Messages that start with the program's name. */
#ifndef _ERR_H
#define _ERR_H

#include <sprout/types.h>

void warn(const char *, ...);
void warnx(const char *, ...);
void vwarn(const char *, __va_list);
void vwarnx(const char *, __va_list);
void err(int, const char *, ...) __attribute__((__noreturn__));
void errx(int, const char *, ...) __attribute__((__noreturn__));
void verr(int, const char *, __va_list) __attribute__((__noreturn__));
void verrx(int, const char *, __va_list) __attribute__((__noreturn__));

#endif
