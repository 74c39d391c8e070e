/* What regular expressions and file name patterns are made of. */
#ifndef _LIBC_PATTERN_H
#define _LIBC_PATTERN_H

#include <regex.h>

#define HAS_BIT(bits, index) ((bits)[(index) >> 3] >> ((index) & 7) & 1)
#define SET_BIT(bits, index) ((bits)[(index) >> 3] |= 1 << ((index) & 7))
#define CLEAR_BIT(bits, index) ((bits)[(index) >> 3] &= ~(1 << ((index) & 7)))

struct __byte_set { unsigned char bits[32]; };

enum {
  BRACKET_FOLDS_CASE = 1,
  BRACKET_HAS_ESCAPES = 2,
  BRACKET_IN_FILE_NAME = 4, /* `!` negates too, and a backward range is just empty */
  BRACKET_SPARES_NEWLINE = 8
};

/* Reads a bracket expression from just after its `[`, and moves `text` past it. Returns 0 or a
   REG_ error. */
int __read_bracket(const char **text, int flags, struct __byte_set *set);

/* Whether fnmatch would find a match. */
int __match_name(const char *pattern, const char *name, int flags);

/* A compiled expression is a nondeterministic automaton. Each part of the expression is a run of
   states that is entered at its first and left just after its last. Offsets are relative, so that
   a run can be moved and copied. */
enum state_kind {
  /* These take one byte. */
  STATE_BYTE, /* `value` */
  STATE_SET,  /* one from the set whose number is `value` */
  STATE_ANY,  /* any but `value` */
  /* These take none. */
  STATE_ASSERT, /* goes on where the condition named by `value` holds: one of ^ $ ` ' < > b B */
  STATE_ENTER,  /* goes on, or else `offset` states ahead */
  STATE_LEAVE,  /* goes `offset` states ahead, or else on */
  STATE_JUMP,   /* goes `offset` states ahead or back */
  /* These head a run of `offset` states. */
  STATE_GROUP,    /* subexpression `value`, or for 0 a repetition */
  STATE_REFERENCE /* to subexpression `value`. The run is a copy, and so accepts too much */
};

struct __regex_state { int kind, value, offset; };

/* Among a compiled expression's flags. */
#define REGEX_HAS_REFERENCES 0x100

#endif
