/* From the script's start to main. The compiler picks the entry that does no more than main needs. */
#include <stdlib.h>
#include <unistd.h>
#include "host.h"

int main();

/* Memory reads as zero if main takes no arguments. */
const char *__sys_program_name(void) { return *HOST_ARGUMENTS; }

void __sprout_start(void) {
  __sprout_constructors();
  exit(main());
}

void __sprout_start_with_arguments(void) {
  __sprout_constructors();
  exit(main(__host_arguments(), HOST_ARGUMENTS));
}

void __sprout_start_with_environment(void) {
  __load_environment();
  __sprout_constructors();
  exit(main(__host_arguments(), HOST_ARGUMENTS, environ));
}
