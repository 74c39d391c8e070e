/* Constructors and destructors under TCC, whose linker marks the bounds of their arrays. */
#include <sprout/system.h>

typedef void (*listed_function)(void);

extern listed_function __init_array_start[], __init_array_end[];
extern listed_function __fini_array_start[], __fini_array_end[];

void __sprout_constructors(void) {
  listed_function *next;
  for (next = __init_array_start; next < __init_array_end; next++) (*next)();
}

void __sprout_destructors(void) {
  listed_function *next;
  for (next = __fini_array_end; next > __fini_array_start; next--) next[-1]();
}
