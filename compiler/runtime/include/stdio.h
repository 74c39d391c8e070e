/* Streams and formatted text. */
#ifndef _STDIO_H
#define _STDIO_H

#include <sprout/core/stdio.h>
#include <features.h>

typedef struct { off_t __offset; } fpos_t;

#define FILENAME_MAX 4096
#ifdef __sprout_sh__
#define FOPEN_MAX 10
#else
#define FOPEN_MAX 16
#endif
#define L_tmpnam 20
#define TMP_MAX 238328
#define P_tmpdir "/tmp"

int rename(const char *, const char *);
FILE *tmpfile(void);
char *tmpnam(char *);
FILE *freopen(const char *, const char *, FILE *);
void setbuf(FILE *, char *);
int setvbuf(FILE *, char *, int, size_t);

int vprintf(const char *, __va_list);
int scanf(const char *, ...);
int fscanf(FILE *, const char *, ...);
int vscanf(const char *, __va_list);
int vfscanf(FILE *, const char *, __va_list);
int vsscanf(const char *, const char *, __va_list);

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int ungetc(int, FILE *);
char *fgets(char *, int, FILE *);
int putc(int, FILE *);
int putchar(int);
int puts(const char *);

int fgetpos(FILE *, fpos_t *);
int fsetpos(FILE *, const fpos_t *);
void rewind(FILE *);
void clearerr(FILE *);
int feof(FILE *);
void perror(const char *);

/* Strict ISO C leaves these names to the program. */
#ifdef __SHOWS_POSIX
FILE *fdopen(int, const char *);
int fileno(FILE *);
FILE *popen(const char *, const char *);
int pclose(FILE *);
int fseeko(FILE *, off_t, int);
off_t ftello(FILE *);
ssize_t getline(char **, size_t *, FILE *);
ssize_t getdelim(char **, size_t *, int, FILE *);
int dprintf(int, const char *, ...);
int vdprintf(int, const char *, __va_list);
int asprintf(char **, const char *, ...);
int vasprintf(char **, const char *, __va_list);
void flockfile(FILE *);
void funlockfile(FILE *);
#define getc_unlocked getc
#define getchar_unlocked getchar
#define putc_unlocked putc
#define putchar_unlocked putchar

#define L_ctermid 9

FILE *fmemopen(void *, size_t, const char *);
FILE *open_memstream(char **, size_t *);
int renameat(int, const char *, int, const char *);
char *ctermid(char *);
int ftrylockfile(FILE *);
void setlinebuf(FILE *);
void setbuffer(FILE *, char *, size_t);
#endif

#endif
