/* Ending the program abnormally. */
#include <stdlib.h>
#include "internal.h"

void sprout_default_abort(void) { __sys_abort(); }

__attribute__((weak)) void sprout_abort(void) { sprout_default_abort(); }

void abort(void) {
  sprout_abort();
  __sys_abort(); /* the hook came back */
}
