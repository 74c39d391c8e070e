#include <stddef.h>
#include <stdio.h>

struct mixed { char a; long long b; char c; double d; short e; long double f; char g; };
struct nested { char a; struct { char b; short c; } inner[3]; };
union overlay { char bytes[5]; int word; };
struct empty {};

int main(void) {
  printf("%zu %zu %zu %zu %zu\n", offsetof(struct mixed, b), offsetof(struct mixed, d), offsetof(struct mixed, f),
         sizeof(struct mixed), _Alignof(struct mixed));
  printf("%zu %zu\n", offsetof(struct nested, inner[2].c), sizeof(struct nested));
  printf("%zu %zu\n", sizeof(union overlay), sizeof(struct empty));
  printf("%zu %zu %zu %zu\n", sizeof(long), sizeof(void *), sizeof(long double), sizeof(size_t));
  return 0;
}
// germ: refuses _Alignof
