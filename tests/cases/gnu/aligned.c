#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

struct line { char c; } __attribute__((aligned(32)));
struct member { char a; short b __attribute__((__aligned__(8))); };
struct largest { char c; } __attribute__((aligned));
typedef int aligned_int __attribute__((aligned(16)));
struct by_typedef { char a; aligned_int b; };

static char first = 1, page[3] __attribute__((aligned(256)));

int main(void) {
  struct line lines[2];
  void *volatile addresses[] = {page, &lines[1]};
  printf("%zu %zu %zu\n", sizeof lines, offsetof(struct member, b), sizeof(struct member));
  printf("%zu %zu\n", __alignof__(struct largest), offsetof(struct by_typedef, b));
  printf("%d %d %d\n", (int)((uintptr_t)addresses[0] % 256), (int)((uintptr_t)addresses[1] % 32), first);
  return 0;
}

// not on gcc3: it aligns a local to 16 bytes at most
// germ: refuses the attribute aligned
