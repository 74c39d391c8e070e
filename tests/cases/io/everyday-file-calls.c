/* The calls that an archiver makes first. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
  struct stat s;
  FILE *f = fopen("enosys.tmp", "wb+");
  printf("fopen w+ %d\n", f ? 0 : -1);
  printf("stat %d\n", stat(".", &s));
  printf("mkdir %d\n", mkdir("enosys.dir", 0755));
  rmdir("enosys.dir");
  printf("unlink %d\n", unlink("enosys.tmp"));
  return 0;
}
// germ: refuses never defined: rmdir
