// not on sh, awk: a script's positions end at 2 GB
#define _FILE_OFFSET_BITS 64
#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(void) {
  const off_t far = 5LL << 30;
  FILE *file = tmpfile();
  int fd = fileno(file);
  struct stat status;
  char text[4] = "";
  fseeko(file, far, SEEK_SET);
  fputs("abc", file);
  printf("%lld %d\n", (long long)ftello(file), sizeof(long) == 8 || (ftell(file) < 0 && errno == EOVERFLOW));
  fflush(file);
  pwrite(fd, "Z", 1, far + 1);
  pread(fd, text, 3, far);
  printf("%s %.3s\n", text, (char *)mmap(NULL, 3, PROT_READ, MAP_PRIVATE, fd, far));
  ftruncate(fd, far + 2);
  fstat(fd, &status);
  printf("%lld %lld\n", (long long)status.st_size, (long long)lseek(fd, 0, SEEK_END));
  return 0;
}
// germ: refuses never defined: pread
