/* An arena: malloc takes the next bytes of a fixed array, free does nothing, and the program
   takes everything back at once. calloc, realloc and strdup follow by themselves. */
#include <sprout/runtime.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long arena[128]; /* 1 KB */
static size_t used;

void *sprout_allocate(size_t size) {
  size_t start = (used + 7) & ~7U;
  if (size > sizeof arena - start) return NULL;
  used = start + size;
  return (char *)arena + start;
}

void sprout_deallocate(void *block) { (void)block; }

static const char *where(const void *block) {
  if (!block) return "nowhere";
  return (size_t)block - (size_t)arena < sizeof arena ? "in the arena" : "elsewhere";
}

int main(void) {
  char *text = strdup("sprout");
  int *zeros;
  text = realloc(text, 40);
  strcat(text, " grows");
  printf("\"%s\" is %s\n", text, where(text));
  printf("a block that is too large is %s\n", where(malloc(sizeof arena)));

  used = 0;
  zeros = calloc(3, sizeof *zeros);
  printf("after a reset, %d %d %d is %s\n", zeros[0], zeros[1], zeros[2], where(zeros));
  return 0;
}
