#include <stdio.h>

static void describe(int n) {
  switch (n) {
    int declared;
  case 1: putchar('a');
  case 2: putchar('b'); break;
  default: putchar('d');
  case -3:
  case 4: declared = 'e'; putchar(declared);
    if (n == 4) break;
    putchar('f');
  case 2147483647: { putchar('g'); break; }
  case -2147483647 - 1: putchar('h');
  }
  putchar('\n');
}

int main(void) {
  static const int values[] = {1, 2, 3, -3, 4, 2147483647, -2147483647 - 1};
  for (int i = 0; i < 7; i++) describe(values[i]);
  switch (0) {}
  switch (1) default: puts("only default");
  switch ((unsigned char)300) case 44: puts("converted");
  return 0;
}

