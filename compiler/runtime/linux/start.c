/* From the kernel's entry to main. */
#include <sprout/system.h>
#include <stdlib.h>

int main();

char **environ;

/* The stack holds the number of arguments, then they and the environment, each ended by NULL. */
void __sprout_start(int *stack) {
  char **arguments = (char **)(stack + 1);
  environ = arguments + *stack + 1;
  __sprout_constructors();
  exit(main(*stack, arguments, environ));
}
