#include <stdio.h>

static struct __attribute__((packed)) { char tag; int count; char gap[2]; short delta; } record = {1, 70000, "", -2};

static void toggle(int *count, short *delta) {
  *count ^= 5;
  *delta *= 3;
}

int main(void) {
  toggle(&record.count, &record.delta);
  printf("%d %d %d\n", record.tag, record.count, record.delta);
  return 0;
}
// germ: refuses the attribute packed
