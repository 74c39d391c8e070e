// not on gcc: replaces one of sprout's hooks
/* A hook that takes two bytes at a time loses nothing, and its failure reaches the stream. */
#include <sprout/runtime.h>
#include <stdio.h>

static int broken;

int sprout_write(int fd, const void *bytes, size_t count) {
  return broken ? -1 : sprout_default_write(fd, bytes, count < 2 ? count : 2);
}

int main(void) {
  int failed;
  printf("%s %d\n", "in pieces", 12345);
  fflush(stdout);
  broken = 1;
  failed = fputs("lost", stdout) == EOF || fflush(stdout) == EOF;
  broken = 0;
  printf("%d %d\n", failed, ferror(stdout));
  return 0;
}

