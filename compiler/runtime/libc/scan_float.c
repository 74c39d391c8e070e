/* The grammar of floating numbers and the strtod family, correctly rounded for input of any
   length. As in format_float.c, only integers are used. */
#include <ctype.h>
#include <stdlib.h>
#include "decimal.h"
#include "scan.h"

/* An exponent beyond this is out of range whatever the digits are. */
#define SCAN_HUGE_EXPONENT 200000000

/* Passes as much of `word` as is there, and accepts it if all was. */
static int scan_word(__scanner *scanner, const char *word) {
  for (; *word; word++)
    if (!__scan_match(scanner, *word)) return 0;
  scanner->accepted = scanner->count;
  return 1;
}

static void scan_named_value(__scanner *scanner, __real_t *x) {
  if (tolower(__scan_peek(scanner)) == 'i') {
    if (!scan_word(scanner, "inf")) return;
    x->kind = REAL_INFINITE;
    scan_word(scanner, "inity");
  } else if (scan_word(scanner, "nan")) {
    x->kind = REAL_NAN;
    if (!__scan_match(scanner, '(')) return;
    while (__scan_digit(scanner, 36) >= 0 || __scan_match(scanner, '_')) continue;
    scan_word(scanner, ")");
  }
}

static int scan_exponent(__scanner *scanner, int letter) {
  int negative, digit, value = 0;
  if (!__scan_match(scanner, letter)) return 0;
  negative = __scan_sign(scanner);
  while ((digit = __scan_digit(scanner, 10)) >= 0) {
    if (value < SCAN_HUGE_EXPONENT) value = value * 10 + digit;
    scanner->accepted = scanner->count;
  }
  if (value > SCAN_HUGE_EXPONENT) value = SCAN_HUGE_EXPONENT;
  return negative ? -value : value;
}

/* The digits of a number, with leading zeros and the point passed over. */
struct scan_digits {
  int base, after_point, any;
  /* How many were returned, and the power of the base that puts the point before the first. */
  int count, exponent;
};

static int scan_significant_digit(__scanner *scanner, struct scan_digits *digits) {
  for (;;) {
    int digit = __scan_digit(scanner, digits->base);
    if (digit < 0) {
      if (digits->after_point || !__scan_match(scanner, '.')) return -1;
      digits->after_point = 1;
    } else {
      digits->any = 1;
    }
    if (digits->any) scanner->accepted = scanner->count;
    if (digit > 0 || (digit == 0 && digits->count)) {
      digits->count++;
      digits->exponent += !digits->after_point;
      return digit;
    }
    if (digit == 0) digits->exponent -= digits->after_point;
  }
}

/* Multiplies the 96 bits of `x`, as an integer, by `factor` and adds `addend`. */
static void real_append(__real_t *x, int factor, int addend) {
  unsigned rest = x->rest * factor + addend, carry = __mul_high(x->rest, factor);
  unsigned low;
  carry += rest < (unsigned)addend;
  low = x->low * factor + carry;
  x->high = x->high * factor + __mul_high(x->low, factor) + (low < carry);
  x->low = low;
  x->rest = rest;
}

static void scan_hexadecimal(__scanner *scanner, __real_t *x, struct scan_digits *digits) {
  int digit, kept = 0;
  while ((digit = scan_significant_digit(scanner, digits)) >= 0) {
    if (kept < 24) real_append(x, 16, digit);
    else x->rest |= digit != 0;
    kept += kept < 24;
  }
  if (digits->any) x->exponent = 95 + 4 * (digits->exponent - kept) + scan_exponent(scanner, 'p');
  __real_normalize(x);
}

/* Sets `x` to the limbs of `number`, with the point before them, times 10^exponent. */
static void real_from_decimal(__real_t *x, __decimal *number, int exponent) {
  int scale, index;
  if (exponent > 4940 || exponent < -4960) {
    x->rest = 1;
    x->exponent = exponent > 0 ? 20000 : -20000;
    return;
  }
  /* The point can stand only between limbs, so the digits move by the odd powers of ten. */
  number->point = number->first + (exponent >> 2);
  if (exponent & 3) {
    int factor = __decimal_weight(3 - (exponent & 3)), carry = 0;
    for (index = number->end - 1; index >= number->first; index--) {
      carry += number->limbs[index] * factor;
      number->limbs[index] = carry % DECIMAL_BASE;
      carry /= DECIMAL_BASE;
    }
    if (carry) number->limbs[--number->first] = carry;
  }
  /* Scale until the whole part has 75 to 92 bits. A limb is worth 13607 / 1024 of them. */
  scale = 90 - ((number->point - number->first) * 13607 >> 10);
  __decimal_scale(number, scale);
  for (index = number->first; index < number->point; index++)
    real_append(x, DECIMAL_BASE, __decimal_limb(number, index));
  for (; index < number->end; index++) number->inexact |= number->limbs[index];
  x->rest |= number->inexact != 0;
  x->exponent = 95 - scale;
}

static void scan_decimal(__scanner *scanner, __real_t *x, struct scan_digits *digits) {
  __decimal number;
  int digit, place, exponent;
  number.first = number.end = DECIMAL_HEADROOM;
  number.inexact = 0;
  while ((digit = scan_significant_digit(scanner, digits)) >= 0) {
    place = 4 * DECIMAL_HEADROOM + digits->count - 1;
    if (place >= 4 * DECIMAL_LIMBS) {
      /* No value halfway between two long doubles has this many digits. */
      number.inexact |= digit;
    } else {
      if (!(place & 3)) number.limbs[number.end++] = 0;
      number.limbs[place >> 2] += digit * __decimal_weight(place);
    }
  }
  exponent = digits->any ? scan_exponent(scanner, 'e') : 0;
  if (digits->count) real_from_decimal(x, &number, digits->exponent + exponent);
  __real_normalize(x);
}

void __scan_real(__scanner *scanner, __real_t *x, int bits) {
  struct scan_digits digits;
  __real_t rounded;
  x->kind = REAL_ZERO;
  x->exponent = x->high = x->low = x->rest = 0;
  digits.after_point = digits.count = digits.exponent = 0;
  __scan_spaces(scanner);
  x->negative = __scan_sign(scanner);
  digits.any = scan_word(scanner, "0");
  digits.base = digits.any && __scan_match(scanner, 'x') ? 16 : 10;
  if (digits.base == 16) {
    digits.any = 0;
    scan_hexadecimal(scanner, x, &digits);
  } else if (!digits.any && isalpha(__scan_peek(scanner))) {
    scan_named_value(scanner, x);
  } else {
    scan_decimal(scanner, x, &digits);
  }
  if (!scanner->accepted) x->negative = 0;
  rounded = *x;
  if (__real_round(&rounded, bits)) errno = ERANGE;
}

static void real_in_string(__real_t *x, const char *text, char **end, int bits) {
  __scanner scanner;
  __scan_start(&scanner, text);
  __scan_real(&scanner, x, bits);
  if (end) *end = (char *)text + scanner.accepted;
}

float strtof(const char *text, char **end) {
  __real_t x;
  real_in_string(&x, text, end, F32_BITS);
  return __real_to_float(&x);
}

double strtod(const char *text, char **end) {
  __real_t x;
  real_in_string(&x, text, end, F64_BITS);
  return __real_to_double(&x);
}

long double strtold(const char *text, char **end) {
  __real_t x;
  real_in_string(&x, text, end, F80_BITS);
  return __real_to_long_double(&x);
}
