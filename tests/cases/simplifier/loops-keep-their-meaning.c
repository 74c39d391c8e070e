// What is computed before a loop must be safe there, and the same in every turn.
#include <setjmp.h>
#include <stdio.h>

#define OPAQUE __attribute__((noinline))

static int total, scale = 3, reached = 2, *through = &reached;
static union { int whole; unsigned char bytes[4]; } mixed;
static jmp_buf again;

OPAQUE static void disturb(void) { total += 100, scale++; }

OPAQUE static int never_turns(int n, int a, int b) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += a / b * a + (a << b) * a;
  return sum;
}

OPAQUE static int skips(int n, int m, int stride) {
  int sum = 0;
  for (int i = -2; i < 9; i += stride) {
    if (i % 4 == 0) continue;
    sum = sum * 5 + (m - i * n) * m;
  }
  return sum;
}

OPAQUE static int entered_midway(int n, int m) {
  int sum = 0, i = 1;
  goto inside;
  for (; i < 4; i++) {
    sum++;
  inside:
    sum += n * m + i * n;
  }
  return sum;
}

OPAQUE static int calls_change_globals(int n) {
  for (int i = 0; i < 6; i++) {
    total = total * 2 + total % 7 + scale * n;
    if (i == 2) disturb();
  }
  return total;
}

OPAQUE static int pointers_change_globals(int n) {
  for (int i = 0; i < 4; i++) {
    reached += reached * n;
    *through += 1;
  }
  return reached;
}

OPAQUE static int parts_overlap(void) {
  for (int i = 0; i < 4; i++) {
    mixed.whole += mixed.whole + 1;
    mixed.bytes[1]++;
  }
  return mixed.whole;
}

OPAQUE static int jumps_back(int n, int m) {
  static int jumped;
  volatile int sum = 0;
  for (volatile int i = 0; i < 2; i++) {
    if (setjmp(again)) sum += 1000;
    sum += n * m;
  }
  if (!jumped++) longjmp(again, 1);
  return sum;
}

int main(void) {
  printf("%d\n", never_turns(0, 5, 0) + never_turns(0, -2147483647 - 1, -1));
  printf("%d %d\n", skips(1000003, 7919, 3), entered_midway(3, 5));
  printf("%d\n", calls_change_globals(5));
  printf("%d %d %d\n", pointers_change_globals(3), parts_overlap(), jumps_back(6, 7));
  return 0;
}
