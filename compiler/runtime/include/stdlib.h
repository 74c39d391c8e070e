/* General utilities. */
#ifndef _STDLIB_H
#define _STDLIB_H

#include <sprout/core/stdlib.h>
#include <features.h>
#include <sprout/wait_status.h>
#include <alloca.h>

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX ((size_t)1)

void *aligned_alloc(size_t, size_t);

void _Exit(int) __attribute__((__noreturn__));
int atexit(void (*)(void));
int system(const char *);

long atol(const char *);
long long atoll(const char *);
double atof(const char *);

void *bsearch(const void *, const void *, size_t, size_t, int (*)(const void *, const void *));
int rand(void);
void srand(unsigned);
int abs(int);
long labs(long);
long long llabs(long long);
div_t div(int, int);
ldiv_t ldiv(long, long);
lldiv_t lldiv(long long, long long);

int mblen(const char *, size_t);
int mbtowc(wchar_t *, const char *, size_t);
int wctomb(char *, wchar_t);
size_t mbstowcs(wchar_t *, const char *, size_t);
size_t wcstombs(char *, const wchar_t *, size_t);

/* Strict ISO C leaves these names to the program. */
#ifdef __SHOWS_POSIX
int posix_memalign(void **, size_t, size_t);
int setenv(const char *, const char *, int);
int unsetenv(const char *);
int putenv(char *);
int mkstemp(char *);
char *mkdtemp(char *);
char *realpath(const char *, char *);
long random(void);
void srandom(unsigned);
double drand48(void);
long lrand48(void);
void srand48(long);

void *reallocarray(void *, size_t, size_t);
int clearenv(void);
char *mktemp(char *);
int mkostemp(char *, int);
int mkstemps(char *, int);
int getsubopt(char **, char *const *, char **);
int getloadavg(double *, int);
const char *getprogname(void);
void setprogname(const char *);
int rand_r(unsigned *);
long mrand48(void);
double erand48(unsigned short *);
long nrand48(unsigned short *);
long jrand48(unsigned short *);
unsigned short *seed48(unsigned short *);
int posix_openpt(int);
int grantpt(int);
int unlockpt(int);
char *ptsname(int);
#endif

#endif
