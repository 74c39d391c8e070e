/* system and popen: status, order of output, environment, folder and standard streams. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
  FILE *first, *second;
  int c, status;
  printf("before ");
  fflush(stdout);
  status = system("echo during; exit 200");
  printf("%d %d\n", WEXITSTATUS(status), system(NULL) != 0);
  status = system("kill -s TERM $$");
  printf("%d\n", WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);

  setenv("text", "it's $(x)\n*", 1);
  unsetenv("HOME");
  mkdir("box", 0777);
  chdir("box");
  first = popen("printf '%s\\0\\377' \"$text ${HOME-none} ${PWD##*/}\"; exit 2", "r");
  while ((c = getc(first)) != EOF) printf(c >= ' ' && c < 127 ? "%c" : "<%d>", c);
  printf(" %d\n", WEXITSTATUS(pclose(first)));

  first = popen("yes 2>/dev/null", "r");
  printf("%c\n", getc(first));
  pclose(first);

  fflush(stdout);
  first = popen("od -An -tu1; exit 3", "w");
  second = popen("cat >kept", "w");
  fwrite("a\0b", 1, 3, first);
  fputs("one\ntwo\n", second);
  printf("%d\n", WEXITSTATUS(pclose(first)));
  pclose(second);

  freopen("kept", "r", stdin);
  freopen("log", "w", stderr);
  fputs("start\n", stderr);
  fflush(NULL);
  system("cat >&2");
  fputs("end\n", stderr);
  fflush(NULL);
  return system("cat log");
}
// germ: refuses never defined: system
