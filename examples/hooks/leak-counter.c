/* A leak counter: the hooks count blocks and leave the work to the default allocator. */
#include <sprout/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int live_blocks;

void *sprout_allocate(size_t size) {
  void *block = sprout_default_allocate(size);
  if (block) live_blocks++;
  return block;
}

void sprout_deallocate(void *block) {
  live_blocks--;
  sprout_default_deallocate(block);
}

static void report(void) { printf("blocks leaked: %d\n", live_blocks); }

int main(void) {
  int *squares = NULL, count;
  atexit(report);
  for (count = 1; count <= 10; count++) {
    squares = realloc(squares, count * sizeof *squares);
    squares[count - 1] = count * count;
  }
  printf("%d ... %d\n", squares[0], squares[9]);
  free(squares);
  puts(strdup("this copy is never freed"));
  return 0;
}
