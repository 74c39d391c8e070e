// flags: -Iparts -DFROM_FLAG=5 -DREMOVED -UREMOVED
#include <stdio.h>
#include "parts/once.h"
#define HEADER <once.h>
#include HEADER

#define VALUE 1
#pragma push_macro("VALUE")
#undef VALUE
#define VALUE 2
static int inner = VALUE;
_Pragma("pop_macro(\"VALUE\")")

int main(void) {
#ifndef REMOVED
  printf("%d %d %d %d\n", defined_once, inner, VALUE, FROM_FLAG);
#endif
#line 500 "renamed.c"
  printf("%s %d\n", __FILE__, __LINE__);
  return 0;
}

// not on gcc3: it ignores `#pragma push_macro`
