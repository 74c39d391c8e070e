/* From the kernel's entry to main. */
#include <stdlib.h>
#include "../libc/internal.h"

int main();

char **environ, **__main_arguments;

/* The kernel has done it. */
void __load_environment(void) {}

/* The stack holds the number of arguments, then they and the environment, each ended by NULL. */
void __sprout_start(long *stack) {
  char **arguments = __main_arguments = (char **)(stack + 1);
  environ = arguments + *stack + 1;
  __sprout_constructors();
  exit(main((int)*stack, arguments, environ));
}
