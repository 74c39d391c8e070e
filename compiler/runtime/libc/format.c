/* Formats, fields, and the conversions of integers and text. */
#include <limits.h>
#include <string.h>
#include "format.h"

void __print_text(__printer *printer, const char *text, int length) {
  if (length <= 0 || printer->count < 0) return;
  if (length > INT_MAX - printer->count) printer->count = __fail(EOVERFLOW);
  else if (printer->put(printer, text, length)) printer->count += length;
  else printer->count = -1;
}

void __print_fill(__printer *printer, int zeros, int count) {
  const char *run = zeros ? "0000000000000000" : "                ";
  for (; count > 0 && printer->count >= 0; count -= 16)
    __print_text(printer, run, count < 16 ? count : 16);
}

void __print_start_field(__printer *printer, const char *prefix, int prefix_length, int length) {
  int padding = printer->width > length ? printer->width - length - prefix_length : 0;
  printer->width = 0;
  if (printer->flags & FORMAT_LEFT) {
    printer->width = padding;
    padding = 0;
  }
  if (padding > 0 && !(printer->flags & FORMAT_ZEROS)) __print_fill(printer, 0, padding);
  if (prefix_length) __print_text(printer, prefix, prefix_length);
  if (padding > 0 && printer->flags & FORMAT_ZEROS) __print_fill(printer, 1, padding);
}

const char *__print_sign(__printer *printer, int negative) {
  if (negative) return "-";
  return printer->flags & FORMAT_PLUS ? "+" : printer->flags & FORMAT_SPACE ? " " : "";
}

static void print_text_field(__printer *printer, const char *text, int length) {
  printer->flags &= ~FORMAT_ZEROS;
  __print_start_field(printer, "", 0, length);
  __print_text(printer, text, length);
}

static void print_string(__printer *printer, const char *text) {
  int length = 0;
  if (!text) text = printer->precision < 0 || printer->precision >= 6 ? "(null)" : "";
  if (printer->precision < 0) length = strlen(text);
  while (length < printer->precision && text[length]) length++;
  print_text_field(printer, text, length);
}

/* The C locale has a byte for ASCII only. */
static void print_wide_string(__printer *printer, const wchar_t *text) {
  int length;
  char byte;
  for (length = 0; length != printer->precision && text[length]; length++)
    if ((unsigned)text[length] > 127) printer->count = __fail(EILSEQ);
  printer->flags &= ~FORMAT_ZEROS;
  __print_start_field(printer, "", 0, length);
  for (; length; length--) {
    byte = *text++;
    __print_text(printer, &byte, 1);
  }
}

/* Writes the digits of high:low backwards from `end`, none for zero, and returns their start. */
static char *integer_digits(char *end, unsigned low, unsigned high, int conversion) {
  int base = conversion == 'o' ? 8 : conversion == 'x' || conversion == 'X' ? 16 : 10;
  int letters = (conversion == 'X' ? 'A' : 'a') - 10, digit;
  while (high) {
    /* Long division in 16-bit steps, which needs no 64-bit helper. */
    unsigned middle = (high % base << 16) + (low >> 16);
    unsigned bottom = (middle % base << 16) + (low & 0xffff);
    high /= base;
    low = (middle / base << 16) + bottom / base;
    digit = bottom % base;
    *--end = digit + (digit < 10 ? '0' : letters);
  }
  if (base == 10) {
    for (; low; low /= 10) *--end = '0' + low % 10;
  } else {
    for (; low; low >>= base == 8 ? 3 : 4) {
      digit = low & (base - 1);
      *--end = digit + (digit < 10 ? '0' : letters);
    }
  }
  return end;
}

static void print_integer(__printer *printer, unsigned long word) {
  char digits[24], *start;
  const char *prefix = "";
  int conversion = printer->conversion, is_signed = conversion == 'd' || conversion == 'i';
  int length, zeros;
  unsigned low = word, high = 0;
  if (printer->size == 1) low = is_signed ? (signed char)low : (unsigned char)low;
  if (printer->size == 2) low = is_signed ? (short)low : (unsigned short)low;
#ifdef __LP64__
  if (printer->size == 8) high = word >> 32;
#else
  if (printer->size == 8) high = va_arg(printer->arguments, unsigned);
#endif
  else if (is_signed && (int)low < 0) high = 0xffffffffU;
  if (is_signed) prefix = __print_sign(printer, (int)high < 0);
  if (is_signed && (int)high < 0) {
    high = -high - (low != 0);
    low = -low;
  }
  start = integer_digits(digits + sizeof digits, low, high, conversion);
  length = digits + sizeof digits - start;
  zeros = length == 0;
  if (printer->precision >= 0) {
    printer->flags &= ~FORMAT_ZEROS;
    zeros = printer->precision > length ? printer->precision - length : 0;
  }
  if (printer->flags & FORMAT_ALTERNATE) {
    if (conversion == 'o' && !zeros) zeros = 1;
    if (conversion == 'x' && length) prefix = "0x";
    if (conversion == 'X' && length) prefix = "0X";
  }
  if (*prefix || printer->width)
    __print_start_field(printer, prefix, strlen(prefix), zeros + length);
  if (zeros) __print_fill(printer, 1, zeros);
  __print_text(printer, start, length);
}

void __store_integer(void *place, int size, unsigned low, unsigned high) {
  if (size == 1) *(char *)place = low;
  else if (size == 2) *(short *)place = low;
  else *(unsigned *)place = low;
  if (size == 8) ((unsigned *)place)[1] = high;
}

void __print_conversion(__printer *printer) {
  unsigned long word;
  char byte;
  switch (printer->conversion) {
    case 'd': case 'i': case 'u': case 'o': case 'x': case 'X':
      print_integer(printer, va_arg(printer->arguments, unsigned long));
      break;
    case 's':
      word = va_arg(printer->arguments, unsigned long);
      if (printer->size == 4 && word) print_wide_string(printer, (const wchar_t *)word);
      else print_string(printer, (const char *)word);
      break;
    case 'c':
      word = va_arg(printer->arguments, unsigned);
      if (printer->size == 4 && word > 127) printer->count = __fail(EILSEQ);
      byte = word;
      print_text_field(printer, &byte, 1);
      break;
    case 'p':
      word = va_arg(printer->arguments, unsigned long);
      printer->conversion = 'x';
      printer->flags |= FORMAT_ALTERNATE;
      if (word) print_integer(printer, word);
      else print_text_field(printer, "(nil)", 5);
      break;
    case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A':
      __print_float(printer);
      break;
    case 'n':
      __store_integer(va_arg(printer->arguments, void *), printer->size, printer->count, 0);
      return;
    case '%':
      __print_text(printer, "%", 1);
      return;
    default:
      printer->count = __fail(EINVAL);
  }
  if (printer->width) __print_fill(printer, 0, printer->width);
}

const char *__parse_size(const char *format, int *size) {
  int letter = *format, doubled = letter && format[1] == letter;
  *size = 0;
#ifdef __LP64__
  if (letter == 'p' || (letter && strchr("lzt", letter) && strspn(format + 1, "diouxXn"))) {
    *size = 8;
    return format + (letter != 'p');
  }
#endif
  if (letter == 'l') *size = doubled ? 8 : 4;
  else if (letter == 'h') *size = doubled ? 1 : 2;
  else if (letter == 'j' || letter == 'L' || letter == 'q') *size = 8;
  else if (letter != 'z' && letter != 't') return format;
  return format + 1 + doubled;
}

/* Reads a width or a precision: digits, or '*' for the next argument. */
static const char *print_parse_amount(__printer *printer, const char *format, int *amount) {
  int value = 0;
  if (*format == '*') {
    format = __print_find_argument(printer, format + 1);
    *amount = va_arg(printer->arguments, int);
    return format;
  }
  for (; *format >= '0' && *format <= '9'; format++) {
    if (value > (INT_MAX - 9) / 10) printer->count = __fail(EOVERFLOW);
    else value = value * 10 + (*format - '0');
  }
  *amount = value;
  return format;
}

const char *__print_parse(__printer *printer, const char *format) {
  printer->flags = printer->width = 0;
  printer->precision = -1;
  if (*format <= '9') {
    const char *start = format;
    for (format = __print_find_argument(printer, start);; format++) {
      if (*format == '-') printer->flags |= FORMAT_LEFT;
      else if (*format == '0') printer->flags |= FORMAT_ZEROS;
      else if (*format == '+') printer->flags |= FORMAT_PLUS;
      else if (*format == ' ') printer->flags |= FORMAT_SPACE;
      else if (*format == '#') printer->flags |= FORMAT_ALTERNATE;
      else if (*format != '\'') break; /* the C locale does not group digits */
    }
    format = print_parse_amount(printer, format, &printer->width);
    if (printer->width < 0) {
      printer->flags |= FORMAT_LEFT;
      printer->width = -(unsigned)printer->width;
    }
    if (*format == '.') format = print_parse_amount(printer, format + 1, &printer->precision);
    (void)__print_find_argument(printer, start); /* again, as a `*` may have led elsewhere */
  }
  format = __parse_size(format, &printer->size);
  printer->conversion = *format;
  return *format ? format + 1 : format;
}

int __print(__printer *printer, const char *format, va_list arguments) {
  printer->count = 0;
  printer->format = format;
  va_copy(printer->first_argument, arguments);
  va_copy(printer->arguments, arguments);
  while (*format && printer->count >= 0) {
    const char *start = format;
    while (*format && *format != '%') format++;
    if (format != start) {
      __print_text(printer, start, format - start);
    } else {
      format = __print_parse(printer, format + 1);
      __print_conversion(printer);
    }
  }
  return printer->count;
}
