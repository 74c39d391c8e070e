/* The floating conversions of printf, correctly rounded. They work on the value's bits with
   integers alone, so every compiler and target gives the same text. */
#include "../wide/real.h"
#include "decimal.h"
#include "format.h"

#define FORMAT_IS_UPPER(printer) ((printer)->conversion < 'a')

static void decimal_from_real(__decimal *number, const __real_t *x) {
  unsigned high = x->high, low = x->low;
  int exponent = x->exponent + 1;
  number->first = number->end = number->point = exponent > 0 ? DECIMAL_HEADROOM : 8;
  number->inexact = 0;
  if (x->kind == REAL_ZERO) return;
  for (; high || low; exponent -= 16) {
    __decimal_shift_in(number, 16, high >> 16);
    high = high << 16 | low >> 16;
    low <<= 16;
  }
  __decimal_scale(number, exponent);
}

/* Digits are found by place: limb i holds the places 4i to 4i + 3. */
static int decimal_digit(const __decimal *number, int place) {
  return __decimal_limb(number, place >> 2) / __decimal_weight(place) % 10;
}

/* The place of the first digit that is not 0; for zero, the place of the units. */
static int decimal_leading_place(const __decimal *number) {
  int limb = __decimal_limb(number, number->first);
  if (!limb) return 4 * number->point - 1;
  return 4 * number->first + (limb < 1000) + (limb < 100) + (limb < 10);
}

/* Drops the digits from `place` on, rounding to nearest and ties to even. */
static void decimal_round(__decimal *number, int place) {
  int index = place >> 2, unit = 10 * __decimal_weight(place), dropped, more = 0, later;
  if (index >= number->end) return;
  if (index < number->first) {
    number->end = number->first;
    return;
  }
  for (later = index + 1; later < number->end && !more; later++) more = number->limbs[later];
  dropped = number->limbs[index] % unit;
  number->limbs[index] -= dropped;
  number->end = index + 1;
  if (2 * dropped + (more || decimal_digit(number, place - 1) & 1) > unit)
    __decimal_shift_in(number, 0, unit);
  if (!number->limbs[number->first]) number->end = number->first;
}

static void print_places(__printer *printer, const __decimal *number, int place, int count) {
  char text[36];
  while (count > 0 && place < 4 * number->end) {
    int skipped = place & 3, length = 0, index = place >> 2;
    for (; length < 32 && length - skipped < count; length += 4) {
      unsigned limb = __decimal_limb(number, index++), upper = limb / 100, lower = limb % 100;
      text[length] = '0' + upper / 10;
      text[length + 1] = '0' + upper % 10;
      text[length + 2] = '0' + lower / 10;
      text[length + 3] = '0' + lower % 10;
    }
    length = length - skipped < count ? length - skipped : count;
    __print_text(printer, text + skipped, length);
    place += length;
    count -= length;
  }
  __print_fill(printer, 1, count);
}

/* Writes something like "e+05" backwards from `end`, and returns its start. */
static char *exponent_text(char *end, int letter, int exponent, int least_digits) {
  int size = exponent < 0 ? -exponent : exponent;
  for (; size || least_digits > 0; size /= 10, least_digits--) *--end = '0' + size % 10;
  *--end = exponent < 0 ? '-' : '+';
  *--end = letter;
  return end;
}

static void print_decimal(__printer *printer, const __real_t *x, const char *sign) {
  __decimal number;
  char suffix[8], *suffix_start = suffix + sizeof suffix;
  int style = printer->conversion | 32, decimals = printer->precision < 0 ? 6 : printer->precision;
  int alternate = printer->flags & FORMAT_ALTERNATE;
  int point, leading, exponent, has_point, suffix_length;
  decimal_from_real(&number, x);
  point = 4 * number.point;
  if (style == 'g' && decimals) decimals--;
  if (decimals < 4 * DECIMAL_LIMBS)
    decimal_round(&number, decimals + (style == 'f' ? point : decimal_leading_place(&number) + 1));
  leading = decimal_leading_place(&number);
  exponent = point - 1 - leading;

  if (style == 'e' || (style == 'g' && (exponent < -4 || exponent > decimals))) {
    point = leading + 1;
    suffix_start = exponent_text(suffix_start, FORMAT_IS_UPPER(printer) ? 'E' : 'e', exponent, 2);
  } else {
    if (style == 'g') decimals -= exponent;
    if (exponent < 0) leading = point - 1;
  }
  if (style == 'g' && !alternate) {
    if (decimals > 4 * number.end - point) decimals = 4 * number.end - point;
    while (decimals > 0 && !decimal_digit(&number, point + decimals - 1)) decimals--;
    if (decimals < 0) decimals = 0;
  }

  has_point = decimals || alternate;
  suffix_length = suffix + sizeof suffix - suffix_start;
  __print_start_field(printer, sign, *sign != 0,
                      point - leading + has_point + decimals + suffix_length);
  print_places(printer, &number, leading, point - leading);
  __print_text(printer, ".", has_point);
  print_places(printer, &number, point, decimals);
  __print_text(printer, suffix_start, suffix_length);
}

/* As glibc does, this shows a double's leading bit before the point, and a long double's four. */
static void print_hexadecimal(__printer *printer, __real_t *x, const char *sign) {
  const char *alphabet = FORMAT_IS_UPPER(printer) ? "0123456789ABCDEFXP" : "0123456789abcdefxp";
  int is_long = printer->size == 8, least_exponent = is_long ? -16382 : -1022;
  int decimals = printer->precision, shown, exponent = 0, has_point, index;
  char prefix[3], digits[16], suffix[8], *suffix_start;
  if (x->kind == REAL_FINITE) {
    if (x->exponent < least_exponent) __real_shift_right(x, least_exponent - x->exponent);
    exponent = x->exponent - (is_long ? 3 : 0);
    if (!is_long) __real_shift_right(x, 3);
  }
  shown = decimals < 0 || decimals > 15 ? 15 : decimals;
  __real_shift_right(x, 4 * (15 - shown));
  if (ROUNDS_UP(x->low, x->rest) && ++x->low == 0) x->high++;
  for (index = shown; index >= 0; index--) {
    digits[index] = alphabet[x->low & 15];
    __real_shift_right(x, 4);
  }
  if (x->low) { /* rounding carried out of an 'f' */
    digits[0] = '1';
    exponent += 4;
  }
  if (decimals < 0) {
    while (shown && digits[shown] == '0') shown--;
    decimals = shown;
  }

  has_point = decimals || printer->flags & FORMAT_ALTERNATE;
  suffix_start = exponent_text(suffix + sizeof suffix, alphabet[17], exponent, 1);
  prefix[0] = *sign;
  prefix[1] = '0';
  prefix[2] = alphabet[16];
  __print_start_field(printer, prefix + !*sign, 3 - !*sign,
                      1 + has_point + decimals + (suffix + sizeof suffix - suffix_start));
  __print_text(printer, digits, 1);
  __print_text(printer, ".", has_point);
  __print_text(printer, digits + 1, shown);
  __print_fill(printer, 1, decimals - shown);
  __print_text(printer, suffix_start, suffix + sizeof suffix - suffix_start);
}

void __print_float(__printer *printer) {
  __real_t x;
  const char *sign;
  if (printer->size == 8) __real_from_long_double(&x, va_arg(printer->arguments, long double));
  else __real_from_double(&x, va_arg(printer->arguments, double));
  sign = __print_sign(printer, x.negative);
  if (x.kind >= REAL_INFINITE) {
    const char *names = FORMAT_IS_UPPER(printer) ? "INFNAN" : "infnan";
    printer->flags &= ~FORMAT_ZEROS;
    __print_start_field(printer, sign, *sign != 0, 3);
    __print_text(printer, x.kind == REAL_NAN ? names + 3 : names, 3);
  } else if ((printer->conversion | 32) == 'a') {
    print_hexadecimal(printer, &x, sign);
  } else {
    print_decimal(printer, &x, sign);
  }
}
