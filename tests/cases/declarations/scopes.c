#include <stdio.h>

typedef int name;
struct name { name name; };
int shared = 1;
int tentative, tentative;
int completed[];
int completed[3];

static int shadows(name name) { return name * sizeof(name); }

int main(void) {
  name x = 2;
  struct name tagged = {3};
  {
    int shared = 10, y = x, x = y + 5;
    char name = sizeof name;
    {
      extern int shared;
      printf("%d %d %d\n", shared, x, name);
    }
    for (int shared = 0; shared < 1; shared++) {
      int shared = 7;
      x += shared;
    }
    printf("%d %d\n", shared, x);
  }
  goto name;
name:
  printf("%d %d %d %d %zu\n", x, tagged.name, shadows(2), tentative, sizeof completed);
  return 0;
}

