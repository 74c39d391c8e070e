/* The engine of the printf family: format.c, and format_float.c for the floating conversions. */
#ifndef _LIBC_FORMAT_H
#define _LIBC_FORMAT_H

#include <stdarg.h>
#include "internal.h"

enum {
  FORMAT_LEFT = 1,
  FORMAT_PLUS = 2,
  FORMAT_SPACE = 4,
  FORMAT_ALTERNATE = 8,
  FORMAT_ZEROS = 16
};

typedef struct __printer {
  /* Where the text goes. `put` returns 0 if it failed. */
  int (*put)(struct __printer *printer, const char *text, int length);
  void *target;
  size_t room;
  /* The characters so far, or -1 after a failure. */
  int count;
  va_list arguments;
  /* For numbered arguments. The format is NULL if there can be none. */
  const char *format;
  va_list first_argument;
  /* The conversion in hand. A precision below 0 is absent; `size` is the argument's in bytes. */
  int flags, width, precision, size, conversion;
} __printer;

/* Prints all of `format`, once `put` and what it needs are set. Returns the count. */
int __print(__printer *printer, const char *format, va_list arguments);
/* Reads what follows a '%' into the conversion in hand, and returns the rest of the format. */
const char *__print_parse(__printer *printer, const char *format);
/* Prints the next argument by the conversion in hand. */
void __print_conversion(__printer *printer);
void __print_float(__printer *printer);
/* If `text` starts with a number and a '$', makes that argument the next and returns the rest. */
#ifdef __SPROUT_CORE
#define __print_find_argument(printer, text) (text)
#else
const char *__print_find_argument(__printer *printer, const char *text);
#endif

void __print_text(__printer *printer, const char *text, int length);
/* Prints `count` spaces or zeros; none if it is negative. */
void __print_fill(__printer *printer, int zeros, int count);
/* Starts a field that has `length` characters after its prefix: prints the padding in front and
   the prefix. Leaves in `width` the padding that is due behind. */
void __print_start_field(__printer *printer, const char *prefix, int prefix_length, int length);
/* The sign that the flags ask for: "-", "+", " " or "". */
const char *__print_sign(__printer *printer, int negative);

/* Reads the length modifier of a printf or scanf conversion, and returns what follows it. Stores
   1, 2 or 8 for hh, h and ll or their like, 4 for l, and 0 for none or one that means int.
   Where the conversion is of a 64-bit long or pointer, it stores 8. */
const char *__parse_size(const char *format, int *size);
/* Stores an integer of that size. */
void __store_integer(void *place, int size, unsigned low, unsigned high);

#endif
