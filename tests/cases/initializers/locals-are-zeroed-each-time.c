#include <stdio.h>

struct record { short id; char code[5]; int slots[4]; long long total; };

static void visit(int n) {
  int squares[6] = {n, n * n};
  char text[9] = "hi";
  struct record record = {n, "abc", {[2] = n}};
  int many[70] = {0};
  printf("%d %d %d | %s %d | %d %s %d %d %d | %d\n", squares[0], squares[1], squares[5], text, text[8], record.id,
         record.code, record.slots[2], record.slots[3], (int)record.total, many[69]);
  squares[5] = record.slots[3] = many[69] = text[8] = text[2] = record.total = 'x';
}

int main(void) {
  for (int n = 2; n < 5; n++) visit(n);
  return 0;
}
// germ: refuses a designated initializer
