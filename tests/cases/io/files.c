/* Writing, appending, reading and seeking, with several files open at once. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static void show_at(FILE *file, long offset, int whence) {
  int result = fseek(file, offset, whence), c = getc(file);
  printf("%d %d %ld %d\n", result, c, ftell(file), feof(file));
}

static void show_error(const char *what, int failed) {
  printf("%s %d\n", what, failed ? errno : 0);
  errno = 0;
}

int main(void) {
  FILE *out = fopen("data", "wb"), *log = fopen("log", "w"), *in, *again;
  unsigned char bytes[8];
  char line[16];
  int fd;
  for (int i = 0; i < 2600; i++) {
    putc(i * 7 % 251, out);
    if (i % 1000 == 0) fprintf(log, "at %ld\n", ftell(out));
  }
  fclose(out);
  fflush(log);
  in = fopen("log", "r");
  while (fgets(line, sizeof line, in)) fputs(line, stdout);
  rewind(in);
  printf("%c\n", getc(in));
  fclose(in);
  fclose(log);

  out = fopen("data", "ab");
  fwrite("end", 1, 3, out);
  printf("%ld\n", ftell(out));
  fclose(out);

  in = fopen("data", "rb");
  again = fopen("data", "rb");
  show_at(in, 5, SEEK_SET);
  show_at(in, 2400, SEEK_CUR);
  show_at(again, -1, SEEK_END);
  show_at(in, 255, SEEK_SET);
  show_at(in, 0, SEEK_CUR);
  show_at(in, -200, SEEK_CUR);
  show_at(again, 0, SEEK_END);
  show_at(again, 5000, SEEK_SET);
  show_at(again, 0, SEEK_SET);
  show_at(again, -1, SEEK_SET);
  ungetc('x', in);
  show_at(in, 1, SEEK_CUR);
  fseek(in, 2598, SEEK_SET);
  printf("%d ", (int)fread(bytes, 1, sizeof bytes, in));
  printf("%d %c\n", bytes[0], bytes[4]);
  show_error("write to input", putc('x', in) == EOF);
  fclose(in);
  fclose(again);

  show_error("absent", !fopen("absent", "r"));
  show_error("empty name", !fopen("", "r"));
  show_error("no folder", !fopen("absent/file", "w"));
  show_error("folder", !fopen(".", "w"));
  show_error("exists", !fopen("data", "wx"));
  show_error("no creation", open("absent", O_WRONLY) < 0);
  fd = open(".", O_RDONLY);
  show_error("read folder", read(fd, bytes, 1) < 0);
  close(fd);
  show_error("closed", close(fd) < 0);
  show_error("never open", read(77, bytes, 1) < 0);
  show_error("negative", write(-1, bytes, 1) < 0);
  return 0;
}
