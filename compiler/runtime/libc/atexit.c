/* Functions to call at exit, the last one first. */
#include <stdlib.h>
#include "internal.h"

struct exit_handler {
  void (*function)(void);
  struct exit_handler *earlier;
};

static struct exit_handler *latest_handler;

static void run_exit_handlers(void) {
  while (latest_handler) {
    struct exit_handler *handler = latest_handler;
    latest_handler = handler->earlier;
    handler->function();
  }
}

int atexit(void (*function)(void)) {
  /* Not malloc: a leak counter that reports from a handler would count its own entry. */
  struct exit_handler *handler = __sys_grow(sizeof *handler);
  if (!handler) return -1;
  handler->function = function;
  handler->earlier = latest_handler;
  latest_handler = handler;
  __run_exit_handlers = run_exit_handlers;
  return 0;
}
