/* The scanner of scan.h, the grammar of integers, and the strtol family. */
#include <ctype.h>
#include <stdlib.h>
#include "scan.h"

void __scan_start(__scanner *scanner, const void *source) {
  scanner->next = NULL;
  scanner->source = source;
  scanner->count = scanner->accepted = 0;
  scanner->limit = INT_MAX;
}

int __scan_peek(__scanner *scanner) {
  int c;
  if (scanner->count == scanner->limit) return EOF;
  if (scanner->next) return scanner->next(scanner, 0);
  c = ((const unsigned char *)scanner->source)[scanner->count];
  return c ? c : EOF;
}

void __scan_take(__scanner *scanner) {
  if (scanner->next) scanner->next(scanner, 1);
  scanner->count++;
}

int __scan_match(__scanner *scanner, int lower_case) {
  if (tolower(__scan_peek(scanner)) != lower_case) return 0;
  __scan_take(scanner);
  return 1;
}

void __scan_spaces(__scanner *scanner) {
  while (isspace(__scan_peek(scanner))) __scan_take(scanner);
}

int __scan_sign(__scanner *scanner) {
  int c = __scan_peek(scanner);
  if (c == '+' || c == '-') __scan_take(scanner);
  return c == '-';
}

int __scan_digit(__scanner *scanner, int base) {
  int c = __scan_peek(scanner), digit = c - '0';
  if (c > '9') digit = isalpha(c) ? (c | ('a' - 'A')) - 'a' + 10 : -1;
  if (digit < 0 || digit >= base) return -1;
  __scan_take(scanner);
  return digit;
}

/* Passes a leading 0 or 0x, and returns the base that then applies. */
static int scan_base(__scanner *scanner, int base) {
  if ((base == 0 || base == 16) && __scan_match(scanner, '0')) {
    scanner->accepted = scanner->count;
    if (__scan_match(scanner, 'x')) return 16;
    return base ? base : 8;
  }
  return base ? base : 10;
}

__i64 __scan_integer(__scanner *scanner, int base, int size, int is_signed) {
  __i64 value, largest;
  int negative, digit, overflow = 0;
  value.low = value.high = 0;
  if (base < 0 || base == 1 || base > 36) {
    errno = EINVAL;
    return value;
  }
  __scan_spaces(scanner);
  negative = __scan_sign(scanner);
  base = scan_base(scanner, base);
  while ((digit = __scan_digit(scanner, base)) >= 0) {
    if (value.high || value.low > 0xffffffffU / 37) {
      unsigned carry = __mul_high(value.low, base) + (value.low * base + digit < (unsigned)digit);
      if (value.high > (0xffffffffU - carry) / base) overflow = 1;
      value.high = value.high * base + carry;
    }
    value.low = value.low * base + digit;
    scanner->accepted = scanner->count;
  }
  largest.low = 0xffffffffU;
  largest.high = size == 8 ? 0xffffffffU : 0;
  if (is_signed) largest = __i64_add(__u64_shr(largest, 1), __i64_from_u32(negative));
  if (overflow || __u64_less(largest, value)) {
    errno = ERANGE;
    return largest;
  }
  if (negative) return __i64_neg(value);
  return value;
}

static __i64 integer_in_string(const char *text, char **end, int base, int size, int is_signed) {
  __scanner scanner;
  __i64 value;
  __scan_start(&scanner, text);
  value = __scan_integer(&scanner, base, size, is_signed);
  if (end) *end = (char *)text + scanner.accepted;
  return value;
}

long strtol(const char *text, char **end, int base) {
  __long_long_bits bits;
  bits.words = integer_in_string(text, end, base, sizeof(long), 1);
  return bits.value;
}

unsigned long strtoul(const char *text, char **end, int base) {
  __long_long_bits bits;
  bits.words = integer_in_string(text, end, base, sizeof(long), 0);
  return bits.value;
}

long long strtoll(const char *text, char **end, int base) {
  __long_long_bits bits;
  bits.words = integer_in_string(text, end, base, 8, 1);
  return bits.value;
}

unsigned long long strtoull(const char *text, char **end, int base) {
  __long_long_bits bits;
  bits.words = integer_in_string(text, end, base, 8, 0);
  return bits.value;
}

/* Not through strtol: in a script this is a tenth of the size. It stops at the same limits. */
int atoi(const char *text) {
  int negative, value = 0, digit;
  while (isspace(*text)) text++;
  negative = *text == '-';
  if (negative || *text == '+') text++;
  while (isdigit(*text)) {
    digit = *text++ - '0';
    if (value > (INT_MAX - digit) / 10) return negative ? INT_MIN : INT_MAX;
    value = value * 10 + digit;
  }
  return negative ? -value : value;
}
