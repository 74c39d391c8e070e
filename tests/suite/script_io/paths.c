/* Takes each argument after the first through the calls on paths, or runs it as a command. */
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char text[4096];

static int is_listed(const char *name) {
  DIR *folder = opendir(".");
  struct dirent *entry;
  while ((entry = readdir(folder)) && strcmp(entry->d_name, name)) continue;
  closedir(folder);
  return entry != NULL;
}

/* Returns the step that failed. */
static int use_name(const char *name) {
  struct stat status;
  FILE *file;
  if (mkdir(name, 0777) || !is_listed(name) || chdir(name)) return 1;
  if (!getcwd(text, sizeof text) || strcmp(strrchr(text, '/') + 1, name)) return 2;
  if (!(file = fopen("plain", "w+")) || fputs("ab", file) < 0 || rename("plain", name)) return 3;
  if (fseek(file, 1, SEEK_SET) || fputs("cd", file) < 0 || fflush(file)) return 4;
  if (chmod(name, 0700) || stat(name, &status) || status.st_size != 3) return 5;
  if (unlink(name) || fseek(file, 1, SEEK_SET) || getc(file) != 'c') return 6;
  if (fclose(file) || chdir("..") || rmdir(name)) return 7;
  return 0;
}

int main(int argc, char **argv) {
  int failed = 0;
  if (!strcmp(argv[1], "temporary")) return !tmpfile();
  for (int i = 2; i < argc && !failed; i++)
    failed = strcmp(argv[1], "system") ? use_name(argv[i]) : system(argv[i]) != 0;
  if (failed) fprintf(stderr, "errno %d\n", errno);
  return failed;
}
