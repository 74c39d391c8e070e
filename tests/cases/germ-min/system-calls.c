/* The five system calls, the arguments of main and the exit status.
// germ-min: runs
// args: kept.txt "two words"
// status: 3
*/
#include "parts/show.c"

int open(char *path, int flags, int mode);
int read(int file, char *bytes, int count);
int close(int file);
void exit(int status);

enum { READ_ONLY = 0, CREATE_OR_REPLACE = 01101 };

char bytes[32];

int main(int argc, char **argv) {
  show(argv[2], argc * 10 + !argv[3]);
  show("absent", open(argv[1], READ_ONLY, 0) < 0);
  int file = open(argv[1], CREATE_OR_REPLACE, 0644);
  show("written", write(file, argv[2], 7));
  show("closed", close(file));
  file = open(argv[1], READ_ONLY, 0);
  show("read", read(file, bytes, 31));
  show(bytes, read(file, bytes, 31));
  exit(3);
}
