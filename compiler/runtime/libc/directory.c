/* Reading directories. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include "kernel.h"

struct __directory {
  int fd, at, end, entries_read;
  char entries[4096];
  /* So that a program may copy the last entry as a whole structure. */
  char slack[sizeof(struct dirent)];
};

static DIR *directory_for(int fd) {
  DIR *directory = malloc(sizeof *directory);
  if (!directory) return NULL;
  directory->fd = fd;
  directory->at = directory->end = directory->entries_read = 0;
  return directory;
}

DIR *opendir(const char *path) {
  int fd = __check(__sys_open(path, O_DIRECTORY | O_CLOEXEC, 0));
  DIR *directory = fd < 0 ? NULL : directory_for(fd);
  if (fd >= 0 && !directory) __sys_close(fd);
  return directory;
}

DIR *fdopendir(int fd) {
  struct stat status;
  int result = fd < 0 ? -EBADF : __sys_status(fd, "", AT_EMPTY_PATH, &status);
  return __check(!result && !S_ISDIR(status.st_mode) ? -ENOTDIR : result)
         ? NULL : directory_for(fd);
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
  directory->entries_read++;
  return entry;
}

void rewinddir(DIR *directory) {
  __sys_seek(directory->fd, 0, SEEK_SET);
  directory->at = directory->end = directory->entries_read = 0;
}

long telldir(DIR *directory) { return directory->entries_read; }

int dirfd(DIR *directory) { return directory->fd; }

int closedir(DIR *directory) {
  int fd = directory->fd;
  free(directory);
  return __check(__sys_close(fd));
}
