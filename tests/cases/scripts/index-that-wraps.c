/* An index wraps with its address: an unsigned distance of -2 words leads two words back. */
// not on x86-64: addresses of 64 bits do not wrap there
#include <stdio.h>
int words[4] = {10, 20, 30, 40};
int at(int *from, int *to) { return from[(unsigned)((char *)to - (char *)from) / sizeof(int)]; }
int main(void) {
  char *far = (char *)words;
  int step = 0x7fffffff, i;
  for (i = 0; i < 2; i++) far += step;
  printf("%d %d %d\n", at(words + 3, words + 1), at(words, words + 2), *(int *)(far + 6));
  return 0;
}
