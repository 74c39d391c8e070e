/* Reporting an error by its name. */
#include <stdio.h>
#include <string.h>
#include "internal.h"

int strerror_r(int error, char *buffer, size_t room) {
  if (strxfrm(buffer, strerror(error), room) >= room) return ERANGE;
  return __error_text(error) ? 0 : EINVAL;
}

void perror(const char *subject) {
  const char *text = strerror(errno);
  if (subject && *subject) {
    fputs(subject, stderr);
    fputs(": ", stderr);
  }
  fputs(text, stderr);
  fputc('\n', stderr);
}
