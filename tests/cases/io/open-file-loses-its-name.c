/* A descriptor keeps its file when the name is removed, moved or given to another. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static int create(const char *path, const char *text) {
  int fd = open(path, O_RDWR | O_CREAT | O_TRUNC, 0666);
  while (*text) write(fd, text++, 1);
  return fd;
}

static void show(int fd) {
  char text[16];
  lseek(fd, 1, SEEK_SET);
  write(fd, "-", 1);
  lseek(fd, 0, SEEK_SET);
  text[read(fd, text, sizeof text - 1)] = 0;
  puts(text);
  close(fd);
}

int main(void) {
  char text[4] = "";
  int first = create("a", "removed"), second = open("./a", O_RDWR);
  unlink("a");
  close(create("a", "newer"));
  write(first, "!", 1);
  close(first);
  show(second);

  mkdir("box", 0777);
  first = create("box/b", "moved");
  second = open("a", O_RDWR);
  rename("box", "crate");
  rename("crate/b", "a");
  printf("%d\n", rmdir("crate"));
  show(first);
  show(second);

  first = open("a", O_RDONLY);
  second = create("c", "by ");
  read(first, text, 1);
  system("mv c d; echo other >c; mv c a");
  read(first, text + 1, 2);
  write(second, "command\n", 8);
  puts(text);
  fflush(stdout);
  return system("cat d");
}
// germ: refuses never defined: system
