#include <stdio.h>
#include <stdnoreturn.h>
#include <stdlib.h>

static inline int square(int n) { return n * n; }
inline int cube(int n) { return n * square(n); }
extern int cube(int);

static noreturn void finish(int values[static const 1], const char *restrict text) {
  printf("%s %s %d %zu\n", __func__, text, values[0], sizeof __func__);
  exit(0);
}

int main(void) {
  register int n = 3;
  auto int result = cube(n++);
  finish(&result, __FUNCTION__);
}
// germ: refuses _Noreturn
