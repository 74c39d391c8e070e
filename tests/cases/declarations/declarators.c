#include <stdio.h>

static int numbers[3] = {1, 2, 3};
static int (*whole(void))[3] { return &numbers; }
static int (*(*getters[2])(void))[3] = {0, whole};
static int apply(int (int), int);
static int apply(int function(int), int (n)) { return function(n); }
static int negate(int n) { return -n; }

typedef const char *strings[2];
long static unsigned const long shuffled = 5;

int main(void) {
  strings pair = {"a", "b"};
  int plain, *pointer, array[2], function(void);
  printf("%d %d %s %zu\n", (*getters[1]())[2], apply(negate, 4), pair[1], sizeof shuffled);
  printf("%zu %zu %zu\n", sizeof plain, sizeof pointer, sizeof array);
  printf("%zu %zu %zu\n", sizeof(char *[5]), sizeof(char (*)[5]), sizeof(short (*[3])(int, ...)));
  return 0;
}

