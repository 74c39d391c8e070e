// with: parts/weak-symbols.c
#include <stdio.h>

__attribute__((weak)) int replaced(void) { return 1; }
__attribute__((weak)) int kept(void) { return 2; }
__attribute__((weak)) int setting = 3;
extern int absent(void) __attribute__((weak));
extern int absent_data __attribute__((weak));
int strong_here(void) { return 4; }
int calls_strong_here(void);

int main(void) {
  printf("%d %d %d %d\n", replaced(), kept(), setting, calls_strong_here());
  printf("%d %d\n", absent ? absent() : -1, &absent_data == NULL);
  return 0;
}
// germ: refuses a weak variable
