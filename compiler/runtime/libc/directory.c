/* Reading directories. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include "internal.h"

struct __directory {
  int fd, at, end;
  char entries[4096];
  /* So that a program may copy the last entry as a whole structure. */
  char slack[sizeof(struct dirent)];
};

DIR *opendir(const char *path) {
  DIR *directory;
  int fd = __check(__sys_call(SYS_open, (long)path, O_DIRECTORY | O_CLOEXEC | O_LARGEFILE, 0, 0));
  if (fd < 0) return NULL;
  directory = malloc(sizeof *directory);
  if (!directory) {
    __sys_close(fd);
    return NULL;
  }
  directory->fd = fd;
  directory->at = directory->end = 0;
  return directory;
}

struct dirent *readdir(DIR *directory) {
  struct dirent *entry;
  if (directory->at >= directory->end) {
    directory->at = 0;
    directory->end = __check(__sys_call(SYS_getdents64, directory->fd, (long)directory->entries,
                                        sizeof directory->entries, 0));
    if (directory->end <= 0) return NULL;
  }
  entry = (struct dirent *)(directory->entries + directory->at);
  directory->at += entry->d_reclen;
  return entry;
}

void rewinddir(DIR *directory) {
  __sys_lseek(directory->fd, 0, SEEK_SET);
  directory->at = directory->end = 0;
}

int dirfd(DIR *directory) { return directory->fd; }

int closedir(DIR *directory) {
  int fd = directory->fd;
  free(directory);
  return __check(__sys_close(fd));
}
