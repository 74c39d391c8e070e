/* The core's part of <stdio.h>. */
#ifndef _SPROUT_CORE_STDIO_H
#define _SPROUT_CORE_STDIO_H

#include <sprout/types.h>

typedef struct __stream FILE;
extern FILE __stdin, __stdout, __stderr;
#define stdin (&__stdin)
#define stdout (&__stdout)
#define stderr (&__stderr)

#define EOF (-1)
#define BUFSIZ 8192
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

int remove(const char *);
FILE *fopen(const char *, const char *);
int fclose(FILE *);
int fflush(FILE *);
int printf(const char *, ...);
int fprintf(FILE *, const char *, ...);
int sprintf(char *, const char *, ...);
int snprintf(char *, size_t, const char *, ...);
int vfprintf(FILE *, const char *, __va_list);
int vsprintf(char *, const char *, __va_list);
int vsnprintf(char *, size_t, const char *, __va_list);
int sscanf(const char *, const char *, ...);
size_t fread(void *, size_t, size_t, FILE *);
int fputc(int, FILE *);
int fputs(const char *, FILE *);
size_t fwrite(const void *, size_t, size_t, FILE *);
int fseek(FILE *, long, int);
long ftell(FILE *);
int ferror(FILE *);
#ifndef __STRICT_ANSI__
FILE *fdopen(int, const char *);
#endif

#endif
