#include <stddef.h>
#include <stdio.h>

struct __attribute__((packed)) header { char kind; int length; short check; long long stamp; };
struct partly { char a; int b __attribute__((packed)); int c; };
struct bits { unsigned a : 7, b : 30, c : 11; } __attribute__((packed));
enum __attribute__((packed)) small { ONE = 1, MANY = 200 };

#pragma pack(push, 2)
struct by_pragma { char a; int b; };
#pragma pack(pop)
struct natural { char a; int b; };

static struct header headers[2] = {{1, 2, 3, 4}, {5, -6, -7, 0x1122334455667788}};

int main(void) {
  struct header *second = &headers[1], copy;
  struct bits bits = {1, 0x2aaaaaaa, 3};
  printf("%zu %zu %zu %zu\n", sizeof *second, offsetof(struct partly, c), sizeof bits, sizeof(enum small));
  printf("%zu %zu\n", sizeof(struct by_pragma), sizeof(struct natural));
  second->length *= 1000;
  second->check--;
  second->stamp += 1;
  copy = *second;
  bits.b++;
  printf("%d %d %d %llx %d\n", copy.kind, copy.length, copy.check, copy.stamp, (int)headers[0].stamp);
  printf("%d %x %d\n", bits.a, bits.b, bits.c);
  return 0;
}
// germ: refuses the attribute packed
