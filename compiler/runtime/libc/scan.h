/* Reading numbers from text. strtol, strtod, their wide forms and scanf share one grammar, which
   looks just one character ahead. */
#ifndef _LIBC_SCAN_H
#define _LIBC_SCAN_H

#include <limits.h>
#include <stdio.h>
#include "../wide/real.h"
#include "internal.h"

typedef struct __scanner {
  /* Gives the next character or EOF, and passes it if `take` is set. NULL for a plain string. */
  int (*next)(struct __scanner *scanner, int take);
  const void *source;
  /* The characters passed, the count at which the input seems to end, and the count at which a
     well-formed number last ended (0 if none did). */
  int count, limit, accepted;
} __scanner;

void __scan_start(__scanner *scanner, const void *source);
int __scan_peek(__scanner *scanner);
void __scan_take(__scanner *scanner);
/* Passes the next character if it is `lower_case` in either case, and says whether it was. */
int __scan_match(__scanner *scanner, int lower_case);
void __scan_spaces(__scanner *scanner);
/* Passes a sign, and says whether it was '-'. */
int __scan_sign(__scanner *scanner);
/* Passes the next character and returns its value if it is a digit in `base`; else returns -1. */
int __scan_digit(__scanner *scanner, int base);

/* Reads an integer of `size` bytes, 4 or 8. One out of range gives the nearest, and ERANGE. */
__i64 __scan_integer(__scanner *scanner, int base, int size, int is_signed);
/* Reads a floating value, ready to be rounded to `bits`; sets ERANGE if it will not fit. */
void __scan_real(__scanner *scanner, __real_t *x, int bits);

/* The long long with these words. */
typedef union { long long value; __i64 words; } __long_long_bits;

#endif
