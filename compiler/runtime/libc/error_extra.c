/* Reporting an error by its name. */
#include <stdio.h>
#include <string.h>
#include "internal.h"

int strerror_r(int error, char *buffer, size_t room) {
  char spare[UNKNOWN_ERROR_ROOM];
  const char *text = __describe_error(error, spare);
  if (room) strncat(strcpy(buffer, ""), text, room - 1);
  if (strlen(text) >= room) return ERANGE;
  return __error_text(error) ? 0 : EINVAL;
}

void perror(const char *subject) {
  char spare[UNKNOWN_ERROR_ROOM];
  const char *text = __describe_error(errno, spare);
  if (subject && *subject) {
    fputs(subject, stderr);
    fputs(": ", stderr);
  }
  fputs(text, stderr);
  fputc('\n', stderr);
}
