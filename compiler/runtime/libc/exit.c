/* Ending the program. */
#include <stdlib.h>
#include <unistd.h>
#include "internal.h"

void (*__run_exit_handlers)(void);
void (*__flush_streams)(void);
int __streams_are_finished;

void sprout_default_exit(int status) { __sys_exit(status); }

__attribute__((weak)) void sprout_exit(int status) { sprout_default_exit(status); }

void _Exit(int status) {
  sprout_exit(status);
  __sys_exit(status); /* the hook came back */
}

void _exit(int status) { _Exit(status); }

void exit(int status) {
  if (__run_exit_handlers) __run_exit_handlers();
  __sprout_destructors();
  if (__flush_streams) __flush_streams();
  __streams_are_finished = 1;
  _Exit(status);
}
