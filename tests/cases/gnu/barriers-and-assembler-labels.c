#include <stdio.h>

int length_of(const char *) __asm__("" "strlen");
int count __asm__("renamed_count") = 3;
extern int renamed_count;
int twice(int) __asm__("doubled");
int twice(int x) { return 2 * x; }
int doubled(int);

int main(void) {
  int x = 1;
  __asm__ __volatile__("" ::: "memory");
  __asm__("" : "+r"(x) : "r"(renamed_count++));
  ({ __asm__ volatile(""); });
  printf("%d %d %d\n", length_of("four"), renamed_count, doubled(x));
  return 0;
}
// germ: refuses __asm__
