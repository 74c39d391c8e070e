/* awk keeps memory that is only reached by bytes apart from the rest. Each array here is reached
   in one more way than it first seems. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char plain[8] = "plain", stored[8], offset[8], chosen[8], masked[8], copied[8];
static _Alignas(4) char punned[8];
static unsigned char upper[4] = {200, 0, 255};
static char *kept[1], *preset = plain + 1, *global;
static int words[2] = {0x64636261};

static int length(const char *text) {
  const char *at = text;
  while (*at) at++;
  return at - text;
}

static char *fill(char *to, int count, int value) {
  for (int i = 0; i < count; i++) to[i] = value + i;
  to[count] = 0;
  return to;
}

static int sum(const char *bytes, int count) { return count ? *bytes + sum(bytes + 1, count - 1) : 0; }

static int first(char *bytes) { return bytes ? *bytes : -1; }

int main(int count, char **arguments) {
  char local[8], *block = malloc(6), *grown = malloc(4), *end;
  puts(fill(local, 3, 'x'));
  fill(block, 5, 126);
  printf("%s %d\n", block, sum(block, 5));
  free(block);
  printf("%d %d %d\n", upper[0], ((signed char *)upper)[2], upper[count] + upper[3]);
  upper[count] = -count;
  printf("%d %d\n", upper[1], (signed char)upper[1] == -1);

  punned[count] = 1;
  printf("%d\n", *(short *)punned);
  stored[0] = 's';
  kept[count - 1] = stored;
  printf("%c %c\n", *kept[0], *preset);
  offset[count] = 'o';
  end = offset + 6;
  printf("%c %d\n", *(end - length("12345")), length((char *)words));
  chosen[0] = 'c';
  global = count > 1 ? arguments[1] : chosen;
  printf("%c %d\n", first(global), first(NULL));
  masked[0] = 'm';
  printf("%c\n", *(char *)((size_t)masked / count * count));
  copied[0] = 'k';
  memcpy(copied + count, copied, count);
  printf("%c%c\n", copied[0], copied[1]);
  grown[2] = 'g';
  grown = realloc(grown, 400);
  printf("%c\n", grown[2]);
  return 0;
}
// germ: refuses _Alignas
