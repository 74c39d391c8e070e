/* The program's name, and the messages of <err.h> that start with it. */
#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "kernel.h"

static const char *chosen_name;

static const char *program_name(void) {
  const char *path = chosen_name ? chosen_name : __sys_program_name(), *slash;
  if (!path) return "";
  slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *getprogname(void) { return program_name(); }

void setprogname(const char *path) { chosen_name = path; }

static void complain_with(const char *cause, const char *format, va_list arguments) {
  fprintf(stderr, "%s: ", program_name());
  if (format) vfprintf(stderr, format, arguments);
  fprintf(stderr, "%s%s\n", format && *cause ? ": " : "", cause);
}

/* Defines warn, vwarn, err and verr, or their forms with an x. */
#define DEFINE_COMPLAINTS(x, cause)                                  \
  void vwarn##x(const char *format, va_list arguments) {             \
    complain_with(cause, format, arguments);                         \
  }                                                                  \
  void verr##x(int status, const char *format, va_list arguments) {  \
    complain_with(cause, format, arguments);                         \
    exit(status);                                                    \
  }                                                                  \
  void warn##x(const char *format, ...) {                            \
    va_list arguments;                                               \
    va_start(arguments, format);                                     \
    complain_with(cause, format, arguments);                         \
    va_end(arguments);                                               \
  }                                                                  \
  void err##x(int status, const char *format, ...) {                 \
    va_list arguments;                                               \
    va_start(arguments, format);                                     \
    complain_with(cause, format, arguments);                         \
    exit(status);                                                    \
  }
DEFINE_COMPLAINTS(, strerror(errno))
DEFINE_COMPLAINTS(x, "")
