#include <stdio.h>

static void copy(char *to, const char *from, int count) {
  int rounds = (count + 2) / 3;
  switch (count % 3) {
  case 0: do { *to++ = *from++;
  case 2:      *to++ = *from++;
  case 1:      *to++ = *from++;
          } while (--rounds > 0);
  }
  *to = 0;
}

// A coroutine: each call resumes after the last return.
static int generate(void) {
  static int state, i;
  switch (state) {
  case 0:
    for (i = 1; i < 4; i++) {
      if (i & 1) {
        state = 1;
        return i;
      case 1:;
      } else {
        state = 2;
        return -i;
      case 2: continue;
      }
      putchar('+');
    }
  }
  return 0;
}

int main(void) {
  char text[9];
  for (int count = 1; count < 8; count += 2) copy(text, "abcdefgh", count), puts(text);
  for (int value; (value = generate());) printf("%d ", value);
  putchar('\n');
  return 0;
}

