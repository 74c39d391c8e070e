// args: one "two words" "" -x "a=b" "*"
// status: 7
#include <stdio.h>

int main(int count, char **arguments) {
  for (int i = 1; i < count; i++) printf("[%s]\n", arguments[i]);
  printf("%d\n", arguments[count] == NULL);
  return 256 + count;
}

