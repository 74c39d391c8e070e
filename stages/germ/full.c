/* germ: compiles TCC and the core of the runtime to an i386 Linux executable.
   It is written in germ-min's subset; docs/germ.md specifies both languages.

   There is one pass. Each full expression becomes a small typed tree, which
   is turned into code at once. Addresses are filled in at the end. */

enum { CODE_LIMIT = 0x400000 };

#include "common/system.c"
#include "common/x86.c"
#include "common/elf.c"
#include "common/tokens.c"

#include "full/names.c"
#include "full/lexer.c"
#include "full/macros.c"
#include "full/tokens.c"
#include "full/directives.c"

#include "full/integer.c"
#include "full/types.c"
#include "full/scopes.c"
#include "full/objects.c"
#include "full/tree.c"
#include "full/operators.c"
#include "full/generate.c"

#include "full/literals.c"
#include "full/expression.c"
#include "full/specifiers.c"
#include "full/declarator.c"
#include "full/initializer.c"
#include "full/declaration.c"
#include "full/statement.c"

#include "full/startup.c"
#include "full/main.c"
