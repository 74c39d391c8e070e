#include <setjmp.h>
#include <stdio.h>

static jmp_buf outer, inner;

static int descend(int depth, jmp_buf target, int value) {
  char frame[8] = {depth};
  if (depth == 0) longjmp(target, value);
  return descend(depth - 1, target, value) + frame[0] + puts("not reached");
}

static void protected_call(void) {
  if (!setjmp(inner)) descend(2, inner, 1);
  puts("inner caught");
  descend(3, outer, 9);
}

int main(void) {
  volatile int visits = 0;
  int unchanged = 42;
  switch (setjmp(outer)) {
  case 0: visits++; descend(5, outer, 0); break;
  case 1: visits++; puts("zero became one"); protected_call(); break;
  case 9: printf("outer caught %d %d\n", visits, unchanged); break;
  }
  while (setjmp(inner) < 3) longjmp(inner, ++visits - 2);
  printf("%d\n", visits);
  return 0;
}

