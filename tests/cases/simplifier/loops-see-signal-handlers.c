// not on sh, awk: it needs a kernel
// not on gcc, gcc3: only the volatile flag is certain to be read again
/* A loop that calls nothing still sees what a handler stores, even where `volatile` is forgotten. */
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

static volatile sig_atomic_t declared;
static int forgotten;

static void note(void) { declared = forgotten = 1; }
static void handle(int number) { note(); }

static void arm(void) {
  struct itimerval soon = {{0, 0}, {0, 2000}};
  declared = forgotten = 0;
  signal(SIGALRM, handle);
  setitimer(ITIMER_REAL, &soon, NULL);
}

__attribute__((noinline)) static int await_declared(int gives_up) {
  while (!declared)
    if (gives_up) declared = 2;
  return declared;
}

__attribute__((noinline)) static int await_forgotten(int gives_up) {
  while (!forgotten)
    if (gives_up) forgotten = 2;
  return forgotten;
}

int main(int count, char **arguments) {
  arm();
  printf("%d ", await_declared(count > 1));
  arm();
  printf("%d\n", await_forgotten(count > 1));
  return 0;
}
// germ: refuses never defined: setitimer
