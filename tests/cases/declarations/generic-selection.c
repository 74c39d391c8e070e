#include <stdio.h>

#define KIND(x) _Generic((x), char: "char", signed char: "signed char", int: "int", unsigned: "unsigned", \
    long: "long", float: "float", double: "double", char *: "string", const char *: "const string", \
    int (*)(void): "function", struct tag: "struct", default: "other")

struct tag { int member; };

int main(void) {
  const int constant = 1;
  const char *text = "";
  char c = 0;
  int calls = 0;
  struct tag tag = {0};
  printf("%s, %s, %s, %s\n", KIND(c), KIND((signed char)c), KIND(c + c), KIND(constant));
  printf("%s, %s, %s, %s\n", KIND("x"), KIND(text), KIND(main), KIND(tag));
  printf("%s, %s, %s, %s\n", KIND(1L), KIND(1.0f + 1), KIND(sizeof c), KIND(&c - &c));
  printf("%s, %s, %s\n", KIND(calls++ ? text : "y"), KIND(1 ? (void *)0 : &c), KIND(&calls));
  _Generic(c, char: calls, default: tag.member) += 5;
  printf("%d\n", calls);
  return 0;
}
// germ: refuses _Generic
