/* A signed sum wraps, however it is spelled. */
#include <stdio.h>
int big = -2147483647;
int main(void) {
  const char *s = "hello world, hello again";
  int h = 5381;
  while (*s) h += (h << 5) + *s++;
  printf("%d\n", h);
  printf("%d\n", 32767 * 3 - big);
  return 0;
}
