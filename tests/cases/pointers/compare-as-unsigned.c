/* Pointers compare as unsigned numbers. */
#include <stdio.h>
char buffer[4];
int main(void) {
  char *lowest = (char *)-1;
  if (buffer < lowest) lowest = buffer;
  printf("%d\n", lowest == buffer);
  return 0;
}
