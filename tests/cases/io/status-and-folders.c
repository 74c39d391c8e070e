/* What stat and readdir tell, and relative names after a change of folder. */
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

static void show(const char *path) {
  struct stat status;
  if (lstat(path, &status)) return;
  printf("%s %o", path, status.st_mode);
  if (S_ISREG(status.st_mode)) printf(" %d %d", (int)status.st_size, (int)status.st_nlink);
  printf("\n");
}

int main(void) {
  static char start[4096], now[4096], text[8];
  struct utimbuf times = {86400, 1000000000};
  struct stat status, other;
  struct dirent *entry;
  DIR *folder;
  int fd, letters = 0, folders = 0;
  umask(027);
  getcwd(start, sizeof start);
  mkdir("box", 0777);
  fd = open("box/file", O_RDWR | O_CREAT, 0775);
  write(fd, "contents", 8);
  show("box"), show("box/file"), show("/dev/null");

  chdir("box");
  puts(getcwd(now, sizeof now) + strlen(start));
  close(creat(".hidden", 0666));
  link("file", "..twice");
  symlink("file", "link");
  fchmod(fd, 04751);
  show("file"), show(".hidden"), show("link");
  chmod(".hidden", 03640);
  truncate(".hidden", 70000);
  show(".hidden");
  lseek(fd, 3, SEEK_SET);
  read(fd, text, 4);
  printf("%s %d\n", text, (int)readlink("link", text, 2));

  utime("file", &times);
  fstat(fd, &status);
  stat("link", &other);
  printf("%d %d %d %d\n", (int)status.st_atime, (int)status.st_mtime,
         status.st_ino == other.st_ino, status.st_uid == geteuid());
  printf("%d\n", labs(time(NULL) - status.st_ctime) < 600);

  folder = opendir(".");
  chdir("..");
  mkdir("box/late", 0700);
  for (rewinddir(folder); (entry = readdir(folder));) {
    letters += strlen(entry->d_name);
    folders += entry->d_type == DT_DIR;
  }
  printf("%d %d %d\n", letters, folders, closedir(folder));
  return 0;
}
// germ: refuses never defined: labs
