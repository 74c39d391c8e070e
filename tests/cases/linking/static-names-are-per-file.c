// with: parts/static-names.c
#include <stdio.h>

struct pair { int x; long long y; };

static int count = 1;
static int helper(void) { return count++; }
int tentative;
extern const char greeting[];
struct pair from_other_file(void);

int main(void) {
  struct pair pair = from_other_file();
  printf("%d %lld %d %d %s\n", pair.x, pair.y, helper(), tentative, greeting);
  return 0;
}
// germ: refuses a compound literal
