// not on sh, awk: it needs a kernel
/* C99 7.19.7.2: after a read error, fgets returns a null pointer. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
static void ignore(int number) { (void)number; }
int main(void) {
  struct sigaction action = {0};
  char line[16];
  int ends[2];
  action.sa_handler = ignore;
  sigaction(SIGALRM, &action, 0);
  pipe(ends);
  write(ends[1], "par", 3);
  alarm(1);
  puts(fgets(line, sizeof line, fdopen(ends[0], "r")) ? line : "null");
  return 0;
}
// germ: refuses never defined: pipe
