/* A byte that was loaded is kept in a variable, until something may change it. */
#include <stdio.h>

char text[] = "abc 123 def";
char *cursor = text;

void bump(void) { ++*cursor; }
void advance(void) { cursor++; }
int is_digit(int c) { return c >= '0' && c <= '9'; }

int main(void) {
  char *p = text, *alias = text;
  int sum = 0, previous = 0;
  if (*p == 'a') *alias = 'x';
  printf("%d\n", *p + *p);
  sum = *cursor;
  bump();
  sum = sum * 256 + *cursor;
  advance();
  printf("%d\n", sum * 256 + *cursor);
  for (sum = 0; *p; p++) {
    int c = *p;
    if (*p == ' ') c = '_';
    if (is_digit(*p) || is_digit(p[1])) sum += *p;
    else if (*p == 'd' && *++p == 'e') sum += *p * 1000;
    sum += c + *p;
  }
  printf("%d\n", sum);
  /* An assignment in a skipped operand is not made, whatever reads it later. */
  for (int i = 0, kept; i < 6; i++)
    if (i % 2 == 0 && (previous = i ? kept : 0, kept = i + 10, previous)) printf("%d\n", previous);
}
