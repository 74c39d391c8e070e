/* Wide characters on streams, and the wprintf family. */
#include <wchar.h>
#include "format.h"
#include "stream.h"

static wint_t no_such_byte(FILE *stream) {
  stream->flags |= STREAM_FAILED;
  errno = EILSEQ;
  return WEOF;
}

wint_t fgetwc(FILE *stream) {
  int byte = fgetc(stream);
  return byte > 127 ? no_such_byte(stream) : (wint_t)byte;
}

wint_t getwc(FILE *stream) { return fgetwc(stream); }

wint_t getwchar(void) { return fgetwc(stdin); }

wint_t ungetwc(wint_t c, FILE *stream) { return ungetc(wctob(c), stream); }

wchar_t *fgetws(wchar_t *line, int room, FILE *stream) {
  int length = 0;
  wint_t c = 0;
  while (length < room - 1 && c != '\n' && (c = fgetwc(stream)) != WEOF) line[length++] = c;
  if (room < 1 || (c == WEOF && (!length || !feof(stream)))) return NULL;
  line[length] = 0;
  return line;
}

wint_t fputwc(wchar_t c, FILE *stream) {
  return wctob(c) == EOF ? no_such_byte(stream) : (wint_t)fputc(c, stream);
}

wint_t putwc(wchar_t c, FILE *stream) { return fputwc(c, stream); }

wint_t putwchar(wchar_t c) { return fputwc(c, stdout); }

int fputws(const wchar_t *text, FILE *stream) {
  for (; *text; text++)
    if (fputwc(*text, stream) == WEOF) return EOF;
  return 1;
}

/* The engine of format.h does the narrow conversions. Wide text goes round it, whole. */
struct wide_printer {
  __printer narrow;
  FILE *stream; /* or else the text goes to `at`, which has narrow.room left */
  wchar_t *at;
};

static int put_wide(struct wide_printer *printer, wchar_t c) {
  if (printer->stream) return fputwc(c, printer->stream) != WEOF;
  if (!printer->narrow.room) return 0;
  printer->narrow.room--;
  *printer->at++ = c;
  return 1;
}

static int put_widened(__printer *printer, const char *text, int length) {
  while (length && put_wide((struct wide_printer *)printer, (unsigned char)*text++)) length--;
  return !length;
}

static void print_wide(struct wide_printer *printer, const wchar_t *text, int length) {
  int *count = &printer->narrow.count;
  for (; length && *count >= 0; length--) *count = put_wide(printer, *text++) ? *count + 1 : -1;
}

/* %lc and %ls. */
static void print_wide_field(struct wide_printer *printer) {
  __printer *narrow = &printer->narrow;
  size_t word = va_arg(narrow->arguments, size_t);
  wchar_t character = word;
  const wchar_t *text = &character;
  int length = 1;
  if (narrow->conversion == 's') {
    text = word ? (const wchar_t *)word : (const wchar_t *)L"(null)";
    for (length = 0; length != narrow->precision && text[length]; length++) continue;
  }
  narrow->flags &= ~FORMAT_ZEROS;
  __print_start_field(narrow, "", 0, length);
  print_wide(printer, text, length);
  __print_fill(narrow, 0, narrow->width);
}

static int print_wide_format(struct wide_printer *printer, const wchar_t *format,
                             va_list arguments) {
  __printer *narrow = &printer->narrow;
  narrow->put = put_widened;
  narrow->count = 0;
  narrow->format = NULL;
  va_copy(narrow->arguments, arguments);
  while (*format && narrow->count >= 0) {
    char conversion[40];
    size_t length;
    if (*format++ != '%') {
      print_wide(printer, format - 1, 1);
      continue;
    }
    for (length = 0; length < sizeof conversion - 1 && wctob(format[length]) > 0; length++)
      conversion[length] = format[length];
    conversion[length] = 0;
    format += __print_parse(narrow, conversion) - conversion;
    if (narrow->size == 4 && (narrow->conversion == 's' || narrow->conversion == 'c'))
      print_wide_field(printer);
    else __print_conversion(narrow);
  }
  return narrow->count;
}

int vfwprintf(FILE *stream, const wchar_t *format, va_list arguments) {
  struct wide_printer printer;
  printer.stream = stream;
  return print_wide_format(&printer, format, arguments);
}

int vswprintf(wchar_t *text, size_t room, const wchar_t *format, va_list arguments) {
  struct wide_printer printer;
  if (!room) return -1;
  printer.stream = NULL;
  printer.at = text;
  printer.narrow.room = room - 1;
  print_wide_format(&printer, format, arguments);
  *printer.at = 0;
  return printer.narrow.count;
}

int vwprintf(const wchar_t *format, va_list arguments) {
  return vfwprintf(stdout, format, arguments);
}

int wprintf(const wchar_t *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfwprintf(stdout, format, arguments);
  va_end(arguments);
  return count;
}

int fwprintf(FILE *stream, const wchar_t *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfwprintf(stream, format, arguments);
  va_end(arguments);
  return count;
}

int swprintf(wchar_t *text, size_t room, const wchar_t *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vswprintf(text, room, format, arguments);
  va_end(arguments);
  return count;
}
