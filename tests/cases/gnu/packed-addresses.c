// A pointer that is stored at an odd offset must still be relocated.
#include <stdio.h>

static int target = 42;
static int answer(void) { return 7; }

static struct __attribute__((packed)) { char tag; int *data; int (*code)(void); const char *text; } entry = {
  'e', &target, answer, "text",
};

int main(void) {
  printf("%c %d %d %s\n", entry.tag, *entry.data, entry.code(), entry.text);
  return 0;
}
// germ: refuses the attribute packed
