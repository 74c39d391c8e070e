// not on sh, awk: these calls need a kernel
/* Children by fork, system and popen, and the environment that they inherit. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(void) {
  char line[16];
  int status;
  FILE *command;
  struct rusage usage;
  setenv("GREETING", "hello", 1);
  setenv("PATH", "/nowhere:/usr/bin:/bin", 1);
  command = popen("echo $GREETING; exit 2", "r");
  fputs(fgets(line, sizeof line, command), stdout);
  printf("%d\n", WEXITSTATUS(pclose(command)));
  printf("%d %d\n", system(NULL) != 0, WEXITSTATUS(system("exit 3")));
  fflush(stdout);
  command = popen("read word; echo got $word", "w");
  fputs("this\n", command);
  pclose(command);
  if (!fork()) _exit(execlp("sh", "sh", "-c", "exit 4", (char *)NULL));
  wait(&status);
  printf("%d %d\n", WIFEXITED(status), WEXITSTATUS(status));
  fflush(stdout);
  if (!fork()) raise(SIGTERM);
  wait(&status);
  printf("%d %d\n", WIFSIGNALED(status), WTERMSIG(status));
  printf("%d\n", !getrusage(RUSAGE_CHILDREN, &usage) && usage.ru_maxrss > 0);
  return 0;
}
// germ: refuses never defined: system
