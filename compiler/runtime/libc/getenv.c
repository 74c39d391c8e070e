/* Looking up the environment. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "internal.h"

char *getenv(const char *name) {
  size_t length = strlen(name);
  char **entry;
  __load_environment();
  for (entry = environ; entry && *entry; entry++)
    if (!strncmp(*entry, name, length) && (*entry)[length] == '=') return *entry + length + 1;
  return NULL;
}
