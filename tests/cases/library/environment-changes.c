/* setenv, putenv and unsetenv, as getenv sees them. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
  static char entry[] = "SPROUT_B=put";
  setenv("SPROUT_A", "one", 0);
  setenv("SPROUT_A", "ignored", 0);
  putenv(entry);
  printf("%s %s %d\n", getenv("SPROUT_A"), getenv("SPROUT_B"), !getenv("SPROUT_"));
  setenv("SPROUT_B", "two", 1);
  unsetenv("SPROUT_A");
  printf("%d %s %d\n", !getenv("SPROUT_A"), getenv("SPROUT_B"), setenv("A=B", "", 1));
  return 0;
}
// germ: refuses never defined: setenv
