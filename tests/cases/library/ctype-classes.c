/* How many of EOF and the 256 bytes each class holds. */
#include <ctype.h>
#include <stdio.h>

int main(void) {
  int (*const classes[])(int) = {isalnum, isalpha, isblank, iscntrl, isdigit, isgraph,
                                 islower, isprint, ispunct, isspace, isupper, isxdigit};
  for (int i = 0; i < 12; i++) {
    int members = 0;
    for (int c = EOF; c < 256; c++) members += classes[i](c) != 0;
    printf("%d ", members);
  }
  printf("%c%c%c %d\n", toupper('a'), tolower('Z'), toupper('{'), tolower(EOF));
  return 0;
}

