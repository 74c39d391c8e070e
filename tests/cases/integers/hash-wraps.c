#include <stdio.h>

int main(void) {
  unsigned fnv = 2166136261u, djb = 5381, shift = 88172645;
  for (const char *p = "the quick brown fox \xe9\xff"; *p; p++) {
    fnv = (fnv ^ (unsigned char)*p) * 16777619;
    djb = (djb << 5) + djb + *p;
    shift ^= shift << 13;
    shift ^= shift >> 17;
    shift ^= shift << 5;
  }
  printf("%u %u %u %u\n", fnv, djb, shift, fnv * djb * shift * fnv + djb * djb * djb);
  printf("%d %d\n", fnv + djb < fnv, -fnv == ~fnv + 1);
  return 0;
}

