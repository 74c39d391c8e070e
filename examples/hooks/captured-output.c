/* Captured output: while `capturing` is set, what the program prints goes into a string. */
#include <sprout/runtime.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static char captured[100];
static size_t captured_length;
static int capturing;

int sprout_write(int fd, const void *bytes, size_t count) {
  if (!capturing || fd != STDOUT_FILENO) return sprout_default_write(fd, bytes, count);
  if (count >= sizeof captured - captured_length) return -1;
  memcpy(captured + captured_length, bytes, count);
  captured_length += count;
  return count;
}

/* Streams may hold text back, so they are flushed at each change. */
static void capture(int on) {
  fflush(stdout);
  capturing = on;
}

int main(void) {
  puts("before");
  capture(1);
  printf("%d + %d", 2, 3);
  putchar(' ');
  fputs("= 5", stdout);
  capture(0);
  printf("captured %d bytes: [%s]\n", (int)captured_length, captured);
  return 0;
}
