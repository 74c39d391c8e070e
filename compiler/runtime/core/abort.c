/* abort without signals. Only TCC for x86-64 calls it, so core.c leaves it out. */
#include <sprout/system.h>

enum { STATUS_AFTER_SIGABRT = 134 };

void abort(void) { __sys_exit(STATUS_AFTER_SIGABRT); }
