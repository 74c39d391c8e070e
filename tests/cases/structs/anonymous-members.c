#include <stddef.h>
#include <stdio.h>

struct shape {
  char kind;
  union {
    struct { short width, height; };
    int radius;
    struct { union { char initial; long long id; }; };
  };
  int last;
};

int main(void) {
  struct shape box = {.kind = 'b', .width = 3, 4, .last = 9}, *p = &box;
  struct shape plain = {'p', {{5, 6}}, 7};
  printf("%d %d %x %d %d\n", p->width, p->height, p->radius, p->initial, p->last);
  printf("%d %d %zu %zu\n", plain.height, plain.last, offsetof(struct shape, height), sizeof box);
  return 0;
}
// germ: refuses a designated initializer
