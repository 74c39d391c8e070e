/* Each call on a path succeeds or fails as on Linux, where a utility would do more or less. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void show(const char *call, int result) { printf("%s: %d\n", call, result < 0 ? errno : 0); }
#define SHOW(call) show(#call, call)

int main(void) {
  static char long_name[300];
  struct stat status;
  char text[2];
  SHOW(close(creat("file", 0644)));
  SHOW(mkdir("box", 0755));
  SHOW(mkdir("box/inner", 0755));
  SHOW(mkdir("empty", 0755));
  SHOW(symlink("box", "to-box"));
  SHOW(symlink("-nowhere", "dangling"));
  SHOW(symlink("loop", "loop"));

  SHOW(open("file/x", O_RDONLY));
  SHOW(open("file/x", O_WRONLY | O_CREAT, 0666));
  SHOW(open("loop", O_RDONLY));
  SHOW(open("box", O_RDWR));
  SHOW(open("dangling", O_WRONLY | O_CREAT | O_EXCL, 0666));
  SHOW(open("to-box", O_RDONLY | O_NOFOLLOW));
  SHOW(open("file", O_RDONLY | O_DIRECTORY));
  SHOW(open(memset(long_name, 'x', 299), O_RDONLY));

  SHOW(mkdir("box", 0755));
  SHOW(mkdir("no/box", 0755));
  SHOW(mkdir("", 0755));
  SHOW(rmdir("box"));
  SHOW(rmdir("file"));
  SHOW(rmdir("absent"));
  SHOW(unlink("box"));
  SHOW(unlink("absent"));
  SHOW(stat("dangling", &status));
  SHOW(lstat("dangling", &status));
  SHOW(fstat(9, &status));
  SHOW(access("file", R_OK | W_OK));
  SHOW(access("file", X_OK));
  SHOW(access("file/x", F_OK));
  SHOW(chmod("absent", 0600));
  SHOW(chdir("file"));
  SHOW(chdir("absent"));
  SHOW(getcwd(text, sizeof text) ? 0 : -1);
  SHOW(opendir("file") ? 0 : -1);
  SHOW(readlink("file", text, 1));
  SHOW(link("file", "box"));
  SHOW(symlink("x", "to-box"));
  SHOW(truncate("box", 0));

  SHOW(rename("absent", "x"));
  SHOW(rename("file", "box"));
  SHOW(rename("box", "file"));
  SHOW(rename("empty", "box"));
  SHOW(rename("box", "box/inner"));
  SHOW(rename("file", "no/file"));
  SHOW(rename("file", "file"));
  SHOW(rename("file", "to-box"));
  SHOW(access("box/file", F_OK));
  SHOW(rename("box", "empty"));
  SHOW(remove("empty/inner"));
  SHOW(remove("dangling"));
  return 0;
}
// germ: refuses never defined: link
