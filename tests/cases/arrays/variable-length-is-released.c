// However its scope is left, the array's storage is free for the next turn.
#include <stdio.h>

static char *seen;
static int moves;

static void note(char *address) {
  moves += seen && seen != address;
  seen = address;
}

int main(void) {
  volatile int size = 40;
  int turn;
  for (turn = 0; turn < 6; turn++) {
    char array[size];
    note(array);
    if (turn & 1) continue;
    switch (turn) {
    case 2: { char inner[size]; inner[0] = 0; if (!inner[0]) break; }
    }
  }
  seen = NULL;
again:
  {
    char array[size];
    note(array);
    if (--turn) goto again;
  }
  printf("%d\n", moves);
  return 0;
}
// germ: refuses an array whose length is not constant
