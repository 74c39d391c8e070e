/* The core's part of <unistd.h>. */
#include <sprout/types.h>

extern char **environ;

#define X_OK 1

ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
int close(int);
off_t lseek(int, off_t, int);
int access(const char *, int);
int unlink(const char *);
char *getcwd(char *, size_t);
int execvp(const char *, char *const *);
