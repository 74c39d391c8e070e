/* Finding the paths that match a shell pattern, one component at a time. */
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include "pattern.h"

struct search {
  glob_t *found;
  size_t room;
  int flags, (*on_error)(const char *, int);
  char path[PATH_MAX + 1];
};

static int expand(struct search *search, size_t length, char *pattern);

/* Makes room for one more path and the NULL after it. */
static int reserve(struct search *search) {
  glob_t *found = search->found;
  size_t used = found->gl_offs + found->gl_pathc;
  char **larger;
  if (used + 2 <= search->room) return 0;
  larger = realloc(found->gl_pathv, (search->room = 2 * used + 2) * sizeof *larger);
  if (!larger) return GLOB_NOSPACE;
  if (!found->gl_pathv) memset(larger, 0, (used + 1) * sizeof *larger);
  found->gl_pathv = larger;
  return 0;
}

static int add_path(struct search *search, const char *path) {
  glob_t *found = search->found;
  char *copy = reserve(search) ? NULL : malloc(strlen(path) + 1);
  if (!copy) return GLOB_NOSPACE;
  found->gl_pathv[found->gl_offs + found->gl_pathc++] = strcpy(copy, path);
  found->gl_pathv[found->gl_offs + found->gl_pathc] = NULL;
  return 0;
}

static int add_if_present(struct search *search, size_t length) {
  char *path = search->path;
  struct stat status;
  if (lstat(path, &status)) return 0;
  if (search->flags & GLOB_MARK && path[length - 1] != '/' && !stat(path, &status) &&
      S_ISDIR(status.st_mode))
    strcat(path, "/");
  return add_path(search, path);
}

/* Goes on from each entry of the folder so far that matches the first component of `pattern`. */
static int expand_entries(struct search *search, size_t length, char *pattern) {
  int how = (search->flags & GLOB_PERIOD ? 0 : FNM_PERIOD) |
            (search->flags & GLOB_NOESCAPE ? FNM_NOESCAPE : 0);
  char *rest = pattern + strcspn(pattern, "/"), separator = *rest;
  DIR *folder = opendir(length ? search->path : ".");
  struct dirent *entry;
  int result = 0;
  if (!folder) {
    if (errno == ENOTDIR || errno == ENOENT) return 0;
    if (length > 1) search->path[length - 1] = 0;
    result = search->on_error && search->on_error(length ? search->path : ".", errno);
    if (length > 1) search->path[length - 1] = '/';
    return result || search->flags & GLOB_ERR ? GLOB_ABORTED : 0;
  }
  while (!result && (entry = readdir(folder))) {
    size_t end = length + strlen(entry->d_name);
    int matches;
    *rest = 0;
    matches = end < PATH_MAX && __match_name(pattern, entry->d_name, how);
    *rest = separator;
    if (!matches) continue;
    strcpy(search->path + length, entry->d_name);
    result = expand(search, end, rest);
  }
  closedir(folder);
  return result;
}

/* The path so far has `length` bytes. Components without wildcards are added to it unread. */
static int expand(struct search *search, size_t length, char *pattern) {
  for (; *pattern; pattern++) {
    int starts_component = !length || search->path[length - 1] == '/';
    search->path[length] = 0;
    if (starts_component && strcspn(pattern, "*?[") < strcspn(pattern, "/"))
      return expand_entries(search, length, pattern);
    if (*pattern == '\\' && pattern[1] && !(search->flags & GLOB_NOESCAPE)) pattern++;
    if (length + 1 == PATH_MAX) return 0;
    search->path[length++] = *pattern;
  }
  search->path[length] = 0;
  return add_if_present(search, length);
}

static int compare_paths(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *found) {
  struct search search;
  char *copy = malloc(strlen(pattern) + 1);
  size_t earlier;
  int result;
  if (!(flags & GLOB_APPEND)) {
    found->gl_pathc = 0;
    found->gl_pathv = NULL;
    if (!(flags & GLOB_DOOFFS)) found->gl_offs = 0;
  }
  earlier = found->gl_pathc;
  search.found = found;
  search.room = 0;
  search.flags = flags;
  search.on_error = on_error;
  result = !copy || reserve(&search) ? GLOB_NOSPACE : expand(&search, 0, strcpy(copy, pattern));
  free(copy);
  if (result) return result;
  if (found->gl_pathc == earlier)
    return flags & GLOB_NOCHECK ? add_path(&search, pattern) : GLOB_NOMATCH;
  if (!(flags & GLOB_NOSORT))
    qsort(found->gl_pathv + found->gl_offs + earlier, found->gl_pathc - earlier, sizeof(char *),
          compare_paths);
  return 0;
}

void globfree(glob_t *found) {
  while (found->gl_pathc) free(found->gl_pathv[found->gl_offs + --found->gl_pathc]);
  free(found->gl_pathv);
  found->gl_pathv = NULL;
}
