#include <stdio.h>

static char exact[3] = "abc", after = '!', padded[6] = "ab", braced[] = {"xyz"};
static const char names[][4] = {"one", "to", ""};
static const unsigned char bytes[] = "\0\377\x80" "1\1011";

int main(void) {
  char local[] = "a\0b", snug[2] = "ok";
  printf("%.3s%c %d %zu\n", exact, after, padded[5], sizeof braced);
  printf("%s %s %zu\n", names[0], names[1], sizeof names);
  for (unsigned i = 0; i < sizeof bytes; i++) printf("%d ", bytes[i]);
  printf("\n%zu %c %.2s %c %zu\n", sizeof local, local[2], snug, "literal"[3], sizeof "four");
  return 0;
}

