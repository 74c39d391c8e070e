// What TCC asks of bit-fields, unions and long long, with no C99 initializers.
#include <stddef.h>
#include <stdio.h>

enum Small { NONE, LAST = 3 };

struct Flags {
  unsigned short low : 5, middle : 9, spills : 4;
  char letter;
  int sign : 3, : 0;
  enum Small small : 2;
  unsigned : 7, whole : 32;
  union {
    long long wide;
    struct { unsigned char first, second; };
  };
};

static struct Flags flags[] = {{1, 2, 3, 'x', -4, LAST, 0xfffffffe, {0x100000201}}, {31}};
static int steps;

static struct Flags *next(void) { return &flags[steps++ % 2]; }

static void show(struct Flags f) {
  printf("%d %d %d %d %d %d %u %lld %d\n", f.low, f.middle, f.spills, f.letter, f.sign, f.small, f.whole,
         f.wide, f.second);
}

static int classify(long long value) {
  switch (value) {
  case -1: return 1;
  case 0xffffffff: return 2;
  case 1LL << 32: return 3;
  default: return 4;
  case 0: return 5;
  }
}

int main(void) {
  struct Flags local = {33 + steps, 511, 15, 1, 3};
  printf("%d %d %d\n", (int)sizeof local, (int)offsetof(struct Flags, letter), (int)offsetof(struct Flags, second));
  show(flags[0]);
  show(local);
  printf("%d ", next()->sign -= 1);
  printf("%d ", next()->low++);
  local.low = local.middle = 0x7f;
  printf("%d %d %d\n", steps, local.low - 32 < 0, local.whole - 1 > 0);
  show(flags[0]);
  show(flags[1]);
  show(local);
  printf("%d%d%d%d%d\n", classify(-1), classify(0xffffffff), classify(1LL << 32), classify(1), classify(0));
  return 0;
}
