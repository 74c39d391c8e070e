/* The exec functions that take their arguments as a list. */
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

enum variant { PLAIN, SEARCHING, WITH_ENVIRONMENT };

/* Returns only on failure. */
static void exec_list(enum variant variant, const char *path, const char *first, va_list rest) {
  const char **arguments, *argument;
  size_t count = 1, i;
  va_list counted;
  va_copy(counted, rest);
  for (argument = first; argument; count++) argument = va_arg(counted, const char *);
  va_end(counted);
  arguments = malloc(count * sizeof *arguments);
  if (!arguments) return;
  for (i = 0; i < count; i++) arguments[i] = i ? va_arg(rest, const char *) : first;
  if (variant == SEARCHING) execvp(path, (char **)arguments);
  else execve(path, (char **)arguments, variant == PLAIN ? environ : va_arg(rest, char **));
  free(arguments);
}

#define DEFINE_EXEC(name, variant)                     \
  int name(const char *path, const char *first, ...) { \
    va_list rest;                                      \
    va_start(rest, first);                             \
    exec_list(variant, path, first, rest);             \
    va_end(rest);                                      \
    return -1;                                         \
  }
DEFINE_EXEC(execl, PLAIN)
DEFINE_EXEC(execlp, SEARCHING)
DEFINE_EXEC(execle, WITH_ENVIRONMENT)
