/* A repeated load stays behind the test that makes its shift safe. */
#include <stdio.h>
int counts[] = {3, 100};
unsigned char table[4] = {1, 2, 3, 4};
int main(void) {
  unsigned i;
  for (i = 0; i < 2; i++) {
    int n = counts[i];
    if (n < 32 && table[(i + 8) >> n & 3] > 1 && table[(i + 8) >> n & 3] < 4) puts("in");
    else puts("out");
  }
  return 0;
}
