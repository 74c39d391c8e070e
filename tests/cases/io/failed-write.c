// not on gawk-posix, original-awk, busybox-awk, mawk: they end the program, or complain
/* A failed write shows in the result of fputc, in ferror and in the result of fclose. */
#include <errno.h>
#include <stdio.h>

int main(void) {
  FILE *full = fopen("/dev/full", "w");
  int failed = 0;
  for (int n = 0; n < 9000; n++) failed |= fputc('y', full) == EOF;
  printf("fputc failed: %d, ferror: %d\n", failed, !!ferror(full));
  full = fopen("/dev/full", "w");
  fputs("lost", full);
  printf("%d\n", fclose(full) == EOF && errno == ENOSPC);
  return 0;
}
