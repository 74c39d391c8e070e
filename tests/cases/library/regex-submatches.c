// not on gcc: glibc does not always give each group the longest text
#include <regex.h>
#include <stdio.h>

static void show(int flags, const char *pattern, const char *text) {
  regmatch_t matches[5];
  regex_t regex;
  char message[64];
  size_t i;
  int error = regcomp(&regex, pattern, flags);
  printf("%s on %s:", pattern, text);
  if (!error) error = regexec(&regex, text, 5, matches, 0);
  for (i = 0; !error && i <= regex.re_nsub; i++) printf(" %d-%d", (int)matches[i].rm_so, (int)matches[i].rm_eo);
  regerror(error, &regex, message, sizeof message);
  printf("%s%s\n", error ? " " : "", error ? message : "");
  regfree(&regex);
}

int main(void) {
  show(REG_EXTENDED, "(a|ab)(c|bcd)(d*)", "abcd");
  show(REG_EXTENDED, "(wee|week)(knights|nights)", "weeknights");
  show(REG_EXTENDED, "(a|(b))*", "ba");
  show(REG_EXTENDED, "(a*)*", "b");
  show(REG_EXTENDED, "(a*)+", "aab");
  show(REG_EXTENDED, "(a|ab|c|bcd){0,3}(d*)", "ababcd");
  show(REG_EXTENDED, "(a*){2}x", "aax");
  show(0, "\\(a*\\)*x\\1", "ax");
  show(0, "\\(.\\)\\1", "abccd");
  show(0, "^*a$b", "*a$b");
  show(0, "a\\{2,1\\}", "");
  show(0, "\\(a\\1\\)", "");
  show(REG_EXTENDED, "(a", "");
  show(REG_EXTENDED, "[b-a]", "");
  show(REG_EXTENDED, "[[:vowel:]]", "");
  return 0;
}
// germ: refuses never defined: regcomp
