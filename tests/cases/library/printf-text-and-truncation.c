/* Strings, characters and pointers; snprintf counts what it had no room for. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  char unterminated[3] = {'a', 'b', 'c'}, text[8], *copy;
  volatile size_t room = sizeof text;
  printf("[%5s] [%-5s] [%.2s] [%.3s] [%3c] [%%]\n", "ab", "ab", "abc", unterminated, 'x');
  printf("[%p] [%p] [%ls] [%lc]\n", (void *)0, (void *)0x10, L"wide", 'w');
  printf("%d ", snprintf(text, room, "%s-%d", "abcdef", 123));
  printf("[%s] %d\n", text, snprintf(NULL, 0, "%40d", 1));
  printf("%d ", sprintf(text, "a%cb", 0));
  printf("%d %c\n", text[1], text[2]);
  if (asprintf(&copy, "%s %d", "new", 1) == 5) puts(copy);
  free(copy);
  return 0;
}
// germ: refuses outside germ's C: L
