// not on sh, awk: these calls need a kernel
/* Status, links, folders and mappings. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

int main(void) {
  char text[8] = "", path[] = "/usr//lib/";
  struct stat status;
  struct dirent *entry;
  DIR *folder;
  int fd, names = 0;
  umask(022);
  mkdir("box", 0777);
  fd = open("box/file", O_RDWR | O_CREAT, 0660);
  write(fd, "mapped", 6);
  pread(fd, text, 3, 2);
  utime("box/file", &(struct utimbuf){1, 2});
  fstat(fd, &status);
  printf("%s %ld %o %d\n",
         text, (long)status.st_size, status.st_mode, (int)status.st_mtime);
  printf("%.6s ", (char *)mmap(NULL, 6, PROT_READ, MAP_PRIVATE, fd, 0));
  printf("%d\n", mmap(NULL, 6, PROT_READ, MAP_PRIVATE, 99, 0) == MAP_FAILED);
  symlink("../box/./file", "box/link");
  lstat("box/link", &status);
  printf("%d %s\n", S_ISLNK(status.st_mode), realpath("box/link", NULL) + strlen(getcwd(NULL, 0)));
  for (folder = opendir("box"); (entry = readdir(folder));) names += strlen(entry->d_name);
  printf("%d %d ", names, closedir(folder));
  printf("%d\n", rmdir("box") && errno == ENOTEMPTY);
  printf("%s ", basename(path));
  puts(dirname(path));
  return 0;
}
// germ: refuses a compound literal
