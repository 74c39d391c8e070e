/* printf's numbered arguments, as in "%2$s %1$*3$d". Arguments differ in size, so the way to one
   leads over all before it, whose types the format must give. */
#include <limits.h>
#include <string.h>
#include "format.h"

/* Reads "12$". Without it, returns 0 and leaves `text` where it was. */
static int read_number(const char **text) {
  const char *at = *text;
  int number = 0;
  for (; *at >= '0' && *at <= '9' && number <= NL_ARGMAX; at++) number = number * 10 + (*at - '0');
  if (*at != '$' || !number) return 0;
  *text = at + 1;
  return number;
}

/* Passes one argument, whose number is `wanted`. */
static void skip_argument(__printer *printer, int wanted) {
  const char *at = printer->format;
  int size = 0, is_floating = 0, is_found = 0;
  while (!is_found && (at = strchr(at, '%'))) {
    at++;
    is_found = read_number(&at) == wanted;
    at = __parse_size(at + strspn(at, "-+ #'.*$0123456789"), &size);
    is_floating = *at && strchr("fFeEgGaA", *at);
    at += *at != 0;
  }
  /* One that no conversion prints is a width or a precision. */
  if (!is_found || (!is_floating && size != 8)) (void)va_arg(printer->arguments, long);
  else if (!is_floating) (void)va_arg(printer->arguments, long long);
  else if (size == 8) (void)va_arg(printer->arguments, long double);
  else (void)va_arg(printer->arguments, double);
}

const char *__print_find_argument(__printer *printer, const char *text) {
  int number = printer->format ? read_number(&text) : 0, passed;
  if (number) va_copy(printer->arguments, printer->first_argument);
  for (passed = 1; passed < number; passed++) skip_argument(printer, passed);
  return text;
}
