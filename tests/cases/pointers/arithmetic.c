#include <stdio.h>

struct odd { char bytes[7]; };

int main(void) {
  struct odd odds[5];
  short numbers[] = {1, 2, 3, 4, 5}, *p = numbers + 4;
  int back = -2;
  unsigned char forward = 3;
  void *untyped = numbers;
  printf("%d %d %d\n", (int)(&odds[4] - odds), (int)(odds - &odds[3]), (int)((char *)(odds + 2) - (char *)odds));
  printf("%d %d %d %d\n", p[back], *(p - forward), 2[numbers], *(short *)(untyped + 2));
  printf("%d ", *p--);
  printf("%d ", *--p);
  printf("%d ", (*p)++);
  printf("%d\n", *(p += back) + numbers[2]);
  printf("%d %d %d\n", p == numbers, p < numbers + 1, (short *)(&numbers + 1) - 1 == &numbers[4]);
  return 0;
}

