/* The corners of <string.h>: padding, bytes above 127, empty needles and tokens. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

int main(void) {
  char text[24], *token;
  const char *hay = "aabaabaaab";
  memset(text, '#', sizeof text);
  strncpy(text, "ab", 4);
  printf("%d %d %c ", text[2], text[3], text[4]);
  puts(strncat(strcat(text, "c"), "defg", 2));
  printf("%d %d ", strcmp("\xe9", hay) > 0, memcmp("aaba\x80", hay, 5) > 0);
  printf("%d %d\n", strncmp(hay, "aabX", 3), strcasecmp("AABAABAAAB", hay));
  printf("%s %s %d %d ",
         strstr(hay, "aaab"), strstr(hay, ""), !strstr(hay, "bb"), !strstr("a", hay));
  printf("%s %d %s\n", strrchr(hay, 'a'), (int)(strchr(hay, 0) - hay), (char *)memchr(hay, 'b', 3));
  printf("%d %d %s\n", (int)strspn(hay, "a"), (int)strcspn(hay, "xy"), strpbrk(hay, "cb"));
  strcpy(text, ",one,,two three,");
  for (token = strtok(text, ", "); token; token = strtok(NULL, ", ")) printf("<%s>", token);
  printf("\n%s; %s\n", strerror(2), strerror(-7));
  return 0;
}
// germ: refuses never defined: strcasecmp
