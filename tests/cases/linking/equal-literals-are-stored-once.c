// with: parts/same-literal.c
// not on gcc: it merges literals across files only when optimising
#include <stdio.h>

const char *literal_of_other_file(void);

int main(void) {
  const char *volatile mine = "one copy";
  printf("%d\n", mine == literal_of_other_file());
  return 0;
}

