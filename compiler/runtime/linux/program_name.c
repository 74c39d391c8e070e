/* The name by which the program was started. */
#include "../libc/kernel.h"

extern char **__main_arguments;

const char *__sys_program_name(void) { return *__main_arguments; }
