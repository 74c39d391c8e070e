/* Does the piece of input or output that its first argument names. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char block[1000];

static int copy_bytes(FILE *from, FILE *to) {
  int c;
  if (!from || !to) return errno;
  while ((c = getc(from)) != EOF) putc(c, to);
  return ferror(from) || ferror(to) || fclose(to) ? errno : 0;
}

static int copy_blocks(int from, int to) {
  int count;
  while ((count = read(from, block + 1, sizeof block - 1)) > 0)
    if (write(to, block + 1, count) != count) return errno;
  return count;
}

/* Prints a byte and the position, the rest of the file, and then all of it. */
static int read_again(FILE *file) {
  int c = getc(file);
  printf("%c%d ", c, (int)ftell(file));
  while ((c = getc(file)) != EOF) putchar(c);
  return fseek(file, -1, SEEK_END) || fseek(file, 0, SEEK_SET) || copy_bytes(file, stdout);
}

static int converse(void) {
  for (;;) {
    printf("name? ");
    if (!fgets(block, sizeof block, stdin) || *block == '.') return 0;
    printf("hello %s", block);
  }
}

int main(int argc, char **argv) {
  char *job = argv[1];
  if (!strcmp(job, "bytes")) return copy_bytes(stdin, stdout);
  if (!strcmp(job, "blocks")) return copy_blocks(0, 1);
  if (!strcmp(job, "file")) return copy_bytes(fopen(argv[2], "rb"), fopen(argv[3], "wb"));
  if (!strcmp(job, "converse")) return converse();
  if (!strcmp(job, "status")) exit(atoi(argv[2]));
  if (!strcmp(job, "private")) return close(open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600));
  if (!strcmp(job, "first")) return !fread(block, 5, 1, stdin) || !fwrite(block, 5, 1, stdout);
  if (!strcmp(job, "tail")) return fseek(stdin, -3, SEEK_END) || copy_bytes(stdin, stdout);
  if (!strcmp(job, "text")) return copy_bytes(fopen(argv[2], "r"), fopen(argv[3], "w"));
  if (!strcmp(job, "again")) return read_again(argc > 2 ? fopen(argv[2], "r") : stdin);
  if (!strcmp(job, "flush")) return printf("text\n"), fflush(stdout) ? errno : 0;
  if (!strcmp(job, "order")) {
    putchar('a');
    fputs("b", stderr);
    printf("c%d", argc);
    write(2, "d", 1);
    return 0;
  }
  for (argv += 2; *argv; argv++) {
    char *text = strcmp(job, "getenv") ? *argv : getenv(*argv);
    printf("[%s]", text ? text : "unset");
  }
  return 0;
}
