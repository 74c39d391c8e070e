#include <stdio.h>
static _Thread_local char message[32];
static __thread int failures = 2;
static const char *describe(int code) { sprintf(message, "failure %d, code %d", ++failures, code); return message; }
int main(void) {
  puts(describe(5));
  puts(describe(9));
  return 0;
}
// germ: refuses _Thread_local
