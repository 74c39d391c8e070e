#define _FILE_OFFSET_BITS 64
#include <dirent.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

static void show(const char *pattern, int flags) {
  glob_t found;
  size_t i;
  int result = glob(pattern, flags, NULL, &found);
  printf("%s: %d", pattern, result);
  for (i = 0; !result && i < found.gl_pathc; i++) printf(" %s", found.gl_pathv[i]);
  putchar('\n');
  globfree(&found);
}

int main(void) {
  static const char *const files[] = {"d/b.c", "d/a.c", "d/.hidden.c", "d/*", "e/c.h"};
  struct dirent **entries;
  int i, count;
  mkdir("d", 0777);
  mkdir("e", 0777);
  for (i = 0; i < 5; i++) fclose(fopen(files[i], "w"));
  show("[de]/*.[ch]", 0);
  show("[d-e]", GLOB_MARK);
  show("d/\\*", 0);
  show("[de]/c.h", 0);
  show("d/.h*", 0);
  show("none*", 0);
  show("none*", GLOB_NOCHECK);
  count = scandir("d", &entries, NULL, alphasort);
  for (i = 0; i < count; i++) printf("%s%c", entries[i]->d_name, i + 1 < count ? ' ' : '\n');
  return 0;
}
// germ: refuses never defined: scandir
