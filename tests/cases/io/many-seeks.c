/* Seeks all over a file that is larger than what a host holds at once, before and after it grows. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { MARKS = 10, GAP = 2500 };

static void show_marks(int fd) {
  for (int i = 0; i < 14; i++) {
    char mark = '-';
    lseek(fd, i * 7 % (MARKS + 1) * GAP, SEEK_SET);
    read(fd, &mark, 1);
    putchar(mark);
  }
  putchar('\n');
}

static void put_marks(int first, int last) {
  int fd = open("file", O_WRONLY | O_CREAT, 0666);
  for (int i = first; i <= last; i++) {
    lseek(fd, i * GAP, SEEK_SET);
    write(fd, "0123456789A" + i, 1);
  }
  close(fd);
}

int main(void) {
  int fd;
  put_marks(0, MARKS - 1);
  fd = open("file", O_RDONLY);
  show_marks(fd);
  put_marks(MARKS, MARKS);
  show_marks(fd);
  return 0;
}
