/* Matches random patterns with random texts, and prints a line for each. Takes a seed and a count.
   Where glibc is known to depart from POSIX, the line leaves that part out. */
#include <fnmatch.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char pattern[4096];
static int is_extended, groups, repeated_groups, referable, groups_are_comparable;

static int below(int limit) { return rand() % limit; }

static void put(const char *text) { strcat(pattern, text); }

static void put_operator(const char *symbol) {
  if (!is_extended) put("\\");
  put(symbol);
}

static void put_branches(int depth, int is_repeated);

static void put_repetition(void) {
  static const char *const counts[] = {"2", "0,1", "1,2", "2,", "0,3", "0"};
  int kind = below(5);
  if (kind < 2) put("*");
  else if (kind < 4) put_operator(kind == 2 ? "+" : "?");
  else put_operator("{"), put(counts[below(6)]), put_operator("}");
}

static void put_piece(int depth, int is_inside_repetition) {
  static const char *const atoms[] =
      {"a", "a", "b", "b", "c", ".", "[ab]", "[^a]", "[[:upper:]b-c]", "\\w"};
  int is_repeated = below(3) == 0, kind = below(10);
  if (kind < 3 && depth < 3) {
    int number = ++groups;
    if (is_repeated) groups_are_comparable = 0, repeated_groups++;
    put_operator("(");
    put_branches(depth + 1, is_inside_repetition || is_repeated);
    put_operator(")");
    if (!depth && !repeated_groups && number <= 9) referable = number;
  } else if (kind < 5 && !depth && referable) {
    sprintf(pattern + strlen(pattern), "\\%d", referable);
    is_repeated = 0;
  } else {
    put(atoms[below(10)]);
  }
  if (is_repeated) put_repetition();
}

static void put_branches(int depth, int is_repeated) {
  int pieces;
  for (;; put_operator("|")) {
    if (!depth) referable = 0;
    if (!is_repeated && !below(10)) put(below(2) ? "^" : "\\<");
    for (pieces = 1 + below(3); pieces; pieces--) put_piece(depth, is_repeated);
    if (!is_repeated && !below(10)) put(below(2) ? "$" : "\\b");
    if (below(4)) return;
    groups_are_comparable = 0;
  }
}

static const char *random_text(const char *letters, int longest) {
  static char texts[2][32];
  static int turn;
  char *text = texts[turn ^= 1];
  int length = below(longest + 1);
  for (text[length] = 0; length; length--) text[length - 1] = letters[below(strlen(letters))];
  return text;
}

static void try_regex(void) {
  int flags = (below(6) ? 0 : REG_ICASE) | (below(4) ? 0 : REG_NEWLINE), texts, i;
  regmatch_t matches[10];
  regex_t regex;
  is_extended = below(2);
  *pattern = groups = repeated_groups = 0;
  groups_are_comparable = 1;
  put_branches(0, 0);
  if (regcomp(&regex, pattern, flags | (is_extended ? REG_EXTENDED : 0))) {
    printf("%s is refused\n", pattern);
    return;
  }
  for (texts = 0; texts < 6; texts++) {
    const char *text = random_text(flags & REG_NEWLINE ? "aaabbcA \n" : "aaabbcA ", 9);
    int how = below(8) ? 0 : below(4);
    int count = groups_are_comparable && groups < 10 ? groups + 1 : 1;
    int found = !regexec(&regex, text, count, matches, how);
    printf("%s %d %d `", pattern, flags, how);
    for (; *text; text++) putchar(*text == '\n' ? '/' : *text);
    putchar('`');
    for (i = 0; found && i < count; i++)
      printf(" %d-%d", (int)matches[i].rm_so, (int)matches[i].rm_eo);
    putchar('\n');
  }
  regfree(&regex);
}

static void try_file_name(void) {
  static const char *const parts[] =
      {"a", "b", ".", "/", "*", "*", "?", "[ab]", "[!a]", "[.-b]", "\\a", "\\*"};
  int count, flags = below(8);
  const char *name = random_text("aab./*", 4);
  for (*pattern = 0, count = below(5); count; count--) put(parts[below(12)]);
  printf("%s %d `%s` %d\n", pattern, flags, name, fnmatch(pattern, name, flags));
}

int main(int count, char **arguments) {
  srand(atoi(arguments[1]));
  for (count = atoi(arguments[2]); count; count--) {
    try_regex();
    try_file_name();
  }
  return 0;
}
