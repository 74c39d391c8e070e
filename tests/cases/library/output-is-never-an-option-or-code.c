#include <stdio.h>

int main(void) {
  printf("-e\n");
  printf("--help\n");
  puts("-n");
  printf("%s|%s|%c|%d\n", "--", "-v x", '-', -1);
  printf("$(exit 1) `exit 2` ${x?} 'a' \"b\" * ~ & \\n \\c \\0101 50%%\n");
  printf("%s\n", "$(exit 1) `exit 2` %s %d \\n \\c ' \" \t!");
  fputs("two\n\nlines  \n", stdout);
  return 0;
}

