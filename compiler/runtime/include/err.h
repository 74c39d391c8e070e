/* Messages that start with the program's name. A final `char *` is a va_list. */
#ifndef _ERR_H
#define _ERR_H

void warn(const char *, ...);
void warnx(const char *, ...);
void vwarn(const char *, char *);
void vwarnx(const char *, char *);
void err(int, const char *, ...) __attribute__((__noreturn__));
void errx(int, const char *, ...) __attribute__((__noreturn__));
void verr(int, const char *, char *) __attribute__((__noreturn__));
void verrx(int, const char *, char *) __attribute__((__noreturn__));

#endif
