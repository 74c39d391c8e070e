// not on sh, awk: it needs a kernel
#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64
#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static void ignore(int number) { (void)number; }

static void reap(int number) { (void)number, wait(NULL); }

int main(void) {
  struct itimerval often = {{0, 20000}, {0, 20000}}, never = {{0, 0}, {0, 0}};
  char *arguments[] = {"plain", "one", NULL}, text[16], *unknown, *volatile no_path = NULL;
  FILE *file = fopen("plain", "w");
  fputs("echo no first line $1\n", file);
  fclose(file);
  chmod("plain", 0755);
  if (!fork()) _exit(execvp("./plain", arguments));
  wait(NULL);

  signal(SIGALRM, ignore);
  setitimer(ITIMER_REAL, &often, NULL);
  errno = 0;
  printf("sleep %d", sleep(-1u) > 4000000000u);
  printf(" %d\n", errno == EINTR);
  setitimer(ITIMER_REAL, &never, NULL);

  file = freopen(NULL, "r+", fopen("plain", "r"));
  fputs("ECHO", file);
  rewind(file);
  printf("freopen %s\n", fgets(text, 8, file));
  printf("isatty %d", !isatty(77) && errno == EBADF);
  printf(" %d\n", !isatty(fileno(file)) && errno == ENOTTY);
  printf("fseek %d\n", fseek(file, 0, 3) && errno == EINVAL);
  printf("getcwd %d\n", !getcwd(text, 0) && errno == EINVAL);
  printf("realpath %d\n", !realpath(no_path, NULL) && errno == EINVAL);
  unknown = strerror(-5);
  printf("strerror_r %d", strerror_r(-6, text, sizeof text) != 0);
  printf(" %s, %s\n", text, unknown);
  setenv("LC_ALL", "no_SUCH.locale", 1);
  printf("setlocale %d\n", !setlocale(LC_ALL, ""));
  signal(SIGCHLD, reap);
  printf("system %d\n", WEXITSTATUS(system("exit 3")));
  return 0;
}
// germ: refuses never defined: system
