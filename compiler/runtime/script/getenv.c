/* The environment, which is copied from the host when it is first needed. */
#include <stdlib.h>
#include <string.h>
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

char *getenv(const char *name) {
  size_t length = strlen(name);
  char **entry;
  __load_environment();
  for (entry = environ; entry && *entry; entry++)
    if (!strncmp(*entry, name, length) && (*entry)[length] == '=') return *entry + length + 1;
  return NULL;
}
