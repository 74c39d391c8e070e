/* Changing the environment. A replaced entry is never freed, as getenv may have handed it out. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "internal.h"

/* The entry for a name of that length, or else the NULL that ends the array. */
static char **find_entry(const char *name, size_t length) {
  static char *empty[1];
  char **entry;
  __load_environment();
  if (!environ) environ = empty;
  for (entry = environ; *entry; entry++)
    if (!strncmp(*entry, name, length) && (*entry)[length] == '=') break;
  return entry;
}

static int store_entry(char *text, size_t name_length) {
  static char **own_array;
  char **entry = find_entry(text, name_length), **array;
  size_t index = entry - environ;
  if (!*entry) {
    int is_own = environ == own_array;
    array = realloc(is_own ? own_array : NULL, (index + 2) * sizeof *array);
    if (!array) return -1;
    if (!is_own) memcpy(array, environ, index * sizeof *array);
    array[index + 1] = NULL;
    environ = own_array = array;
  }
  environ[index] = text;
  return 0;
}

int unsetenv(const char *name) {
  char **entry;
  if (!name || !*name || strchr(name, '=')) return __fail(EINVAL);
  while (*(entry = find_entry(name, strlen(name))))
    for (; *entry; entry++) entry[0] = entry[1];
  return 0;
}

int putenv(char *text) {
  size_t length = strcspn(text, "=");
  return text[length] ? store_entry(text, length) : unsetenv(text);
}

int setenv(const char *name, const char *value, int overwrite) {
  size_t length = name ? strlen(name) : 0;
  char *text;
  if (!length || strchr(name, '=')) return __fail(EINVAL);
  if (!overwrite && getenv(name)) return 0;
  text = malloc(length + strlen(value) + 2);
  if (!text) return -1;
  memcpy(text, name, length);
  text[length] = '=';
  strcpy(text + length + 1, value);
  if (!store_entry(text, length)) return 0;
  free(text);
  return -1;
}

int clearenv(void) {
  __load_environment();
  environ = NULL;
  return 0;
}
