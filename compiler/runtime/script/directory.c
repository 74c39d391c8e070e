/* Reading directories. The host lists one at once, and it takes no descriptor. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include "host.h"

struct __directory {
  char *path, *list, *next;
  struct dirent entry;
};

/* Returns 0, or -1 with errno set. */
static int read_list(DIR *directory) {
  char *list = __check(__host_list(directory->path, HOST_REPLY)) < 0 ? NULL : strdup(HOST_REPLY);
  if (!list) return -1;
  free(directory->list);
  directory->next = directory->list = list;
  return 0;
}

DIR *opendir(const char *path) {
  DIR *directory = calloc(1, sizeof *directory);
  if (!directory) return NULL;
  /* The full name serves rewinddir after a change of folder. */
  if (__check(__host_resolve(path, HOST_REPLY)) >= 0) directory->path = strdup(HOST_REPLY);
  if (directory->path && !read_list(directory)) return directory;
  closedir(directory);
  return NULL;
}

struct dirent *readdir(DIR *directory) {
  struct dirent *entry = &directory->entry;
  char *name = entry->d_name;
  if (!*directory->next) return NULL;
  entry->d_ino = 1; /* 0 would mark a deleted entry */
  entry->d_reclen = sizeof *entry;
  entry->d_type = *directory->next - '@';
  while (*++directory->next != '/')
    if (name < entry->d_name + sizeof entry->d_name - 1) *name++ = *directory->next;
  directory->next++;
  *name = 0;
  return entry;
}

void rewinddir(DIR *directory) {
  if (read_list(directory)) directory->next = directory->list;
}

long telldir(DIR *directory) {
  const char *at;
  long entries_read = 0;
  for (at = directory->list; at < directory->next; at++) entries_read += *at == '/';
  return entries_read;
}

DIR *fdopendir(int fd) {
  (void)fd;
  __check(__no_such_call());
  return NULL;
}

int dirfd(DIR *directory) {
  (void)directory;
  return __check(__no_such_call());
}

int closedir(DIR *directory) {
  free(directory->path);
  free(directory->list);
  free(directory);
  return 0;
}
