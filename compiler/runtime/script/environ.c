/* The environment, which is copied from the host when it is first needed. */
#include <unistd.h>
#include "host.h"

char **environ;

void __load_environment(void) {
  static int is_loaded;
  if (is_loaded) return;
  is_loaded = 1;
  environ = HOST_ENVIRONMENT;
  __host_environment(environ);
}
