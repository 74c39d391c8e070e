/* Functions of which the bootstrap's TCC needs only a little. Each is weak, and gives way to the
   whole one in extras.c. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include "../libc/calendar.h"
#include "../libc/format.h"

/* TCC reads its own version, by "%d.%d.%d". Any other conversion fails to match. */
__attribute__((weak)) int sscanf(const char *text, const char *format, ...) {
  va_list arguments;
  int count = 0;
  va_start(arguments, format);
  for (; *format; format++) {
    if (format[0] == '%' && format[1] == 'd') {
      char *end;
      int value = strtol(text, &end, 10);
      if (end == text) break;
      *va_arg(arguments, int *) = value;
      count++;
      text = end;
      format++;
    } else if (*format != *text++) {
      break;
    }
  }
  va_end(arguments);
  return count;
}

/* For __DATE__ and __TIME__. The zone is UTC. */
__attribute__((weak)) struct tm *localtime(const time_t *time) {
  static struct tm fields;
  __split_time(*time, 0, &fields);
  return &fields;
}

/* For -m64, which would start another compiler. */
__attribute__((weak)) int execvp(const char *name, char *const *arguments) {
  (void)name;
  (void)arguments;
  return __fail(ENOSYS);
}

/* For the rates that -bench prints. */
__attribute__((weak)) void __print_float(__printer *printer) {
  if (printer->size == 8) (void)va_arg(printer->arguments, long double);
  else (void)va_arg(printer->arguments, double);
  __print_text(printer, "?", 1);
}
