/* A padded %s of a printf that the compiler has taken apart, so that a script need not carry the
   general formatter. A negative width pads on the right. */
#include <string.h>
#include "host.h"

static void put_spaces(int fd, int count) {
  for (; count > 0; count--) __host_put(fd, ' ');
}

void __put_padded(int fd, const char *text, int width) {
  int length = text ? strlen(text) : sizeof "(null)" - 1;
  put_spaces(fd, width - length);
  __host_put_string(fd, text);
  put_spaces(fd, -width - length);
}
