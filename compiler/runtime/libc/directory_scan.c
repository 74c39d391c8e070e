/* What every target builds on readdir. */
#include <dirent.h>
#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* A position is a count of entries, as the kernel's own would not fit a long. */
void seekdir(DIR *directory, long position) {
  rewinddir(directory);
  while (position-- > 0 && readdir(directory)) continue;
}

int alphasort(const struct dirent **a, const struct dirent **b) {
  return strcmp((*a)->d_name, (*b)->d_name);
}

int scandir(const char *path, struct dirent ***found, int (*is_wanted)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
  DIR *directory = opendir(path);
  struct dirent **list = NULL, **larger, *entry;
  int count = 0, room = 0, earlier_error = errno, error;
  if (!directory) return -1;
  while (errno = 0, (entry = readdir(directory))) {
    size_t size = offsetof(struct dirent, d_name) + strlen(entry->d_name) + 1;
    if (is_wanted && !is_wanted(entry)) continue;
    if (count == room) {
      larger = realloc(list, (room = 2 * room + 8) * sizeof *list);
      if (!larger) break;
      list = larger;
    }
    if (!(list[count] = malloc(size))) break;
    memcpy(list[count++], entry, size);
  }
  error = errno;
  closedir(directory);
  if (error) {
    while (count) free(list[--count]);
    free(list);
    errno = error;
    return -1;
  }
  if (compare) qsort(list, count, sizeof *list, (int (*)(const void *, const void *))compare);
  *found = list;
  errno = earlier_error;
  return count;
}
