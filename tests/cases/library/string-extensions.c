#define _GNU_SOURCE
#include <endian.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

int main(void) {
  static const char text[] = "ab\0abcab";
  char options[] = "size=4,other", *rest = options, *value, *names[] = {"ro", "size", NULL}, copy[6];
  unsigned seed = 1;
  printf("%d %d\n", (int)((char *)memmem(text, 8, "abc", 3) - text), !memmem(text, 8, "abd", 3));
  printf("%d %s\n", (int)((char *)memrchr(text, 'a', 8) - text), strcasestr("One Two", "tW"));
  printf("%d %d\n", (int)(stpncpy(copy, "xy", 6) - copy), *strchrnul(text, 'z'));
  printf("%d", getsubopt(&rest, names, &value));
  printf(" %s %s\n", value, rest);
  printf("%x %d %s %s\n", htobe32(0x11223344), MAX(2, 3), nl_langinfo(MON_12), nl_langinfo(RADIXCHAR));
  srand48(7);
  printf("%d %ld\n", rand_r(&seed), mrand48());
  return 0;
}
// germ: refuses never defined: stpncpy
