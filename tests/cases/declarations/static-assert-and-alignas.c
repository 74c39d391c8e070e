#include <assert.h>
#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

_Static_assert(sizeof(int) == 4 && (unsigned char)-1 == 255, "the data model is ILP32");

struct padded {
  char a;
  _Alignas(16) char b;
  _Static_assert(1, "allowed among members");
  alignas(int) char c;
};

static char before = 1;
static _Alignas(64) char global[3] = {2};

static unsigned misalignment(void *volatile address, unsigned alignment) { return (uintptr_t)address % alignment; }

static unsigned in_frames(int depth) {
  char odd[3] = {0};
  _Alignas(32) char local[5];
  struct padded padded;
  return misalignment(local, 32) + misalignment(&padded, 16) + odd[0] + (depth ? in_frames(depth - 1) : 0);
}

int main(void) {
  static_assert(alignof(struct padded) == 16, "a member's alignment raises the struct's");
  printf("%zu %zu %zu\n", offsetof(struct padded, b), offsetof(struct padded, c), sizeof(struct padded));
  printf("%u %u %d\n", misalignment(global, 64), in_frames(3), before);
  return 0;
}
// germ: refuses _Static_assert
