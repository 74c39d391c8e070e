#include <stdio.h>
#include <string.h>

typedef int binary(int, int);

static binary add, subtract;
static int add(int a, int b) { return a + b; }
static int subtract(int a, int b) { return a - b; }
static int (*choose(char sign))(int, int) { return sign == '+' ? add : subtract; }
static int fold(binary step, int n) { return n ? step(n, fold(step, n - 1)) : 0; }

int main(void) {
  binary *table[] = {add, subtract, NULL};
  size_t (*length)(const char *) = strlen;
  int (*print)(const char *, ...) = printf;
  void *untyped = (void *)subtract;
  for (binary **entry = table; *entry; entry++) print("%d %d\n", (**entry)(7, 2), fold(*entry, 5));
  print("%d %d %zu\n", choose('-')(1, 3), ((binary *)untyped)(9, 1), length("four"));
  print("%d %d\n", choose('+') == add, table[1] == &add);
  return 0;
}

