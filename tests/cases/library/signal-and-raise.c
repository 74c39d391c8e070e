/* A handler stays installed, and an ignored signal does nothing. */
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t total;

static void count(int number) { total += number; }

int main(void) {
  printf("%d ", signal(SIGUSR1, count) != SIG_ERR);
  raise(SIGUSR1);
  raise(SIGUSR1);
  printf("%d ", signal(SIGUSR1, SIG_IGN) == count);
  raise(SIGUSR1);
  printf("%d %d\n", total, signal(SIGKILL, count) == SIG_ERR);
  return 0;
}

