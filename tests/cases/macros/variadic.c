#include <stdio.h>

#define SAY(...) printf(__VA_ARGS__)
#define LOG(format, ...) printf("log: " format "\n", ##__VA_ARGS__)
#define NAMED(format, rest...) printf(format, rest)
#define FOURTH(a, b, c, d, ...) d
#define COUNT(...) FOURTH(__VA_ARGS__, 3, 2, 1, 0)

int main(void) {
  SAY("%d %d %d\n", COUNT(x), COUNT(x, (y, z)), COUNT(x, y, z));
  LOG("alone");
  LOG("%d %s", 1, "two");
  NAMED("%d%d\n", 3, 4);
  return 0;
}
// germ: refuses expected ), found ...
