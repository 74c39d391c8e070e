/* germ-min: compiles the C subset that germ is written in to an i386 Linux
   executable, in one pass. docs/germ.md specifies the subset.

   The seeds are this program as scripts. There every statement and every
   word of memory is dear, so it builds no trees and keeps its tables small. */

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
