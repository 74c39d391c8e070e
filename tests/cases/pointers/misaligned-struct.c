#include <stdio.h>

struct header { int size; };

int main(int argc, char **argv) {
  char bytes[8] = {0};
  struct header *header = (struct header *)(bytes + argc);
  (void)argv;
  header->size = 258;
  printf("%d %d\n", bytes[1], bytes[2]);
  return 0;
}
