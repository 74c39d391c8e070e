/* The padded and unsigned fields of a printf that the compiler has taken apart. Each is a small
   part of the general formatter, which a script would otherwise have to carry whole. A negative
   width pads on the right. */
#include <string.h>
#include "host.h"

static void put_padding(int fd, int byte, int count) {
  for (; count > 0; count--) __host_put(fd, byte);
}

void __put_padded(int fd, const char *text, int width) {
  int length = text ? strlen(text) : sizeof "(null)" - 1;
  put_padding(fd, ' ', width - length);
  __host_put_string(fd, text);
  put_padding(fd, ' ', -width - length);
}

/* `conversion` is one of d, u, o, x and X, and `padding` a space or '0'. awk has its own. */
void __put_number(int fd, unsigned value, int conversion, int width, int padding) {
  int base = conversion == 'o' ? 8 : conversion == 'd' || conversion == 'u' ? 10 : 16;
  int is_negative = conversion == 'd' && (int)value < 0, length = 1 + is_negative;
  int last, rest, scale = 1;
  if (is_negative) value = -value;
  /* Without its last digit the value fits an int, on which scripts are quicker. */
  rest = value / base;
  last = value % base;
  if (rest)
    for (length++; rest / scale >= base; length++) scale *= base;
  if (padding == ' ') put_padding(fd, ' ', width - length);
  if (is_negative) __host_put(fd, '-');
  if (padding == '0') put_padding(fd, '0', width - length);
  for (scale = rest ? scale : 0;; scale /= base) {
    int digit = scale ? rest / scale % base : last;
    __host_put(fd, digit + (digit < 10 ? '0' : conversion == 'x' ? 'a' - 10 : 'A' - 10));
    if (!scale) break;
  }
  put_padding(fd, ' ', -width - length);
}
