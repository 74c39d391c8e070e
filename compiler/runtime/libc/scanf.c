/* The scanf family. */
#include <ctype.h>
#include "format.h"
#include "scan.h"

enum scan_outcome { SCAN_MATCHED, SCAN_MISMATCH, SCAN_INPUT_ENDED };

/* The closing bracket of the set that starts at `set`, just after its '['; or the format's end. */
static const char *scan_set_end(const char *set) {
  if (*set == '^') set++;
  if (*set == ']') set++;
  while (*set && *set != ']') set++;
  return set;
}

static int scan_set_holds(const char *set, const char *end, int c) {
  int inverted = *set == '^';
  const unsigned char *first = (const unsigned char *)set + inverted, *at;
  const unsigned char *last = (const unsigned char *)end - 1;
  for (at = first; at <= last; at++) {
    int is_range = *at == '-' && at > first && at < last && at[-1] <= at[1];
    if (is_range ? c >= at[-1] && c <= at[1] : c == *at) return !inverted;
  }
  return inverted;
}

/* %c, %s and %[, whose letter is at `format`. */
static void scan_characters(__scanner *scanner, const char *format, char *place, int size) {
  const char *set_end = *format == '[' ? scan_set_end(format + 1) : NULL;
  int c;
  if (size != 4) size = 1;
  while ((c = __scan_peek(scanner)) != EOF) {
    if (*format == 's' ? isspace(c) : set_end && !scan_set_holds(format + 1, set_end, c)) break;
    __scan_take(scanner);
    scanner->accepted = scanner->count;
    if (!place) continue;
    __store_integer(place, size, c, 0);
    place += size;
  }
  if (place && scanner->accepted && *format != 'c') __store_integer(place, size, 0, 0);
}

static void scan_integer_field(__scanner *scanner, int letter, void *place, int size) {
  int base = letter == 'i' ? 0 : letter == 'o' ? 8 : letter == 'd' || letter == 'u' ? 10 : 16;
  __i64 value = __scan_integer(scanner, base, size == 8 ? 8 : 4, letter == 'd' || letter == 'i');
  if (place && scanner->accepted) __store_integer(place, size, value.low, value.high);
}

static void scan_float_field(__scanner *scanner, void *place, int size) {
  __real_t x;
  __scan_real(scanner, &x, size == 8 ? F80_BITS : size == 4 ? F64_BITS : F32_BITS);
  /* "0x" and "infi" cannot be given back. glibc lets an unfinished exponent pass, and so do we. */
  if (scanner->accepted != scanner->count && x.kind != REAL_FINITE) scanner->accepted = 0;
  if (!place || !scanner->accepted) return;
  if (size == 8) *(__f80 *)place = __real_to_f80(&x);
  else if (size == 4) *(__f64 *)place = __real_to_f64(&x);
  else *(__f32 *)place = __real_to_f32(&x);
}

/* Reads one field of at most `width` characters, if that is not 0, into `place`, if not NULL. */
static int scan_field(__scanner *scanner, const char *format, int width, void *place, int size) {
  int letter = *format;
  if (letter != 'c' && letter != '[') __scan_spaces(scanner);
  if (__scan_peek(scanner) == EOF) return SCAN_INPUT_ENDED;
  if (!width && letter == 'c') width = 1;
  if (width && width < INT_MAX - scanner->count) scanner->limit = scanner->count + width;
  scanner->accepted = 0;
  switch (letter) {
    case 'c': case 's': case '[':
      scan_characters(scanner, format, place, size);
      break;
    case 'd': case 'i': case 'o': case 'u': case 'x': case 'X': case 'p':
      scan_integer_field(scanner, letter, place, size);
      break;
    case 'f': case 'F': case 'e': case 'E': case 'g': case 'G': case 'a': case 'A':
      scan_float_field(scanner, place, size);
  }
  scanner->limit = INT_MAX;
  return scanner->accepted ? SCAN_MATCHED : SCAN_MISMATCH;
}

static int scan_literal(__scanner *scanner, int wanted) {
  int c = __scan_peek(scanner);
  if (c != wanted) return c == EOF ? SCAN_INPUT_ENDED : SCAN_MISMATCH;
  __scan_take(scanner);
  return SCAN_MATCHED;
}

/* Reads digits, if there are any. */
static int scan_format_number(const char **format) {
  int number = 0;
  for (; isdigit(**format); ++*format)
    if (number < INT_MAX / 10) number = number * 10 + (**format - '0');
  return number;
}

static int scan_format(__scanner *scanner, const char *format, va_list first) {
  int stored = 0, outcome = SCAN_MATCHED;
  va_list arguments;
  va_copy(arguments, first);
  for (; outcome == SCAN_MATCHED && *format; format++) {
    int width, size, skipped;
    void *place = NULL;
    if (isspace(*format)) {
      __scan_spaces(scanner);
      continue;
    }
    if (*format != '%' || *++format == '%') {
      if (*format == '%') __scan_spaces(scanner);
      outcome = scan_literal(scanner, (unsigned char)*format);
      continue;
    }
    width = scan_format_number(&format);
    if (*format == '$') { /* that was the argument's number */
      for (va_copy(arguments, first); width > 1; width--) (void)va_arg(arguments, void *);
      format++;
      width = 0;
    }
    skipped = *format == '*';
    format += skipped;
    if (!width) width = scan_format_number(&format);
    format = __parse_size(format, &size);
    if (!*format || (*format == '[' && !*scan_set_end(format + 1))) break;
    if (!skipped) place = va_arg(arguments, void *);
    if (*format == 'n') {
      if (place) __store_integer(place, size, scanner->count, 0);
      continue;
    }
    outcome = scan_field(scanner, format, width, place, size);
    if (outcome == SCAN_MATCHED && place) stored++;
    if (*format == '[') format = scan_set_end(format + 1);
  }
  return outcome == SCAN_INPUT_ENDED && !stored ? EOF : stored;
}

/* The character that was looked at is held here, and goes back only when the scan ends. */
struct stream_scanner {
  __scanner scanner;
  int is_holding, held;
};

static int next_in_stream(__scanner *scanner, int take) {
  struct stream_scanner *state = (struct stream_scanner *)scanner;
  if (!state->is_holding) state->held = fgetc((FILE *)scanner->source);
  state->is_holding = !take;
  return state->held;
}

int vfscanf(FILE *stream, const char *format, va_list arguments) {
  struct stream_scanner state;
  int stored;
  __scan_start(&state.scanner, stream);
  state.scanner.next = next_in_stream;
  state.is_holding = 0;
  stored = scan_format(&state.scanner, format, arguments);
  if (state.is_holding) ungetc(state.held, stream);
  return stored;
}

int vsscanf(const char *text, const char *format, va_list arguments) {
  __scanner scanner;
  __scan_start(&scanner, text);
  return scan_format(&scanner, format, arguments);
}

int vscanf(const char *format, va_list arguments) { return vfscanf(stdin, format, arguments); }

int scanf(const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfscanf(stdin, format, arguments);
  va_end(arguments);
  return count;
}

int fscanf(FILE *stream, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vfscanf(stream, format, arguments);
  va_end(arguments);
  return count;
}

int sscanf(const char *text, const char *format, ...) {
  va_list arguments;
  int count;
  va_start(arguments, format);
  count = vsscanf(text, format, arguments);
  va_end(arguments);
  return count;
}
