/* germ-min: compiles the C subset that germ is written in to an i386 Linux
   executable, in one pass. docs/germ.md specifies the subset.

   The seeds are this program as scripts. There every statement and every
   word of memory is dear, so it builds no trees and keeps its tables small.
   They show every name, so each number but 0 and 1 has one.

   M2-Planet compiles this too. For its sake there is no ?:, && and || may
   evaluate both sides, globals step by += and not ++, and only += moves a
   pointer to anything but char. */

enum { CODE_LIMIT = 0xf0000 }; /* M2-Planet allows an array 1 MB */

#include "common/system.c"
#include "common/x86.c"
#include "common/elf.c"
#include "common/tokens.c"
#include "min/lexer.c"
#include "min/types.c"
#include "min/operand.c"
#include "min/expression.c"
#include "min/statement.c"
#include "min/program.c"

/* M2-Planet needs something after the last #include. */
