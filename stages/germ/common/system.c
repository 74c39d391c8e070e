/* The five system calls that germ needs, and error messages. */

int open(char *path, int flags, int mode);
int read(int file, char *bytes, int count);
int write(int file, char *bytes, int count);
int close(int file);
void exit(int status);

enum { SYS_EXIT = 1, SYS_READ = 3, SYS_WRITE, SYS_OPEN, SYS_CLOSE };
enum { STANDARD_ERROR = 2, WRONG_INPUT = 1, WRONG_USAGE = 2 };
enum { READ_ONLY = 0, CREATE_OR_REPLACE = 01101, EXECUTABLE_MODE = 0755 };
enum { OCTAL = 8, DECIMAL = 10, HEXADECIMAL = 16 };

char *output_path;
char *source_path; /* where the next error is reported */
int line;          /* 0 for an error about the whole file */

int same_text(char *left, char *right) {
  while (*left == *right) {
    if (!*left) return 1;
    left++;
    right++;
  }
  return 0;
}

void print(char *text) {
  for (; *text; text++) write(STANDARD_ERROR, text, 1);
}

void print_number(int value) {
  char *digits = "0123456789";
  if (value >= DECIMAL) print_number(value / DECIMAL);
  write(STANDARD_ERROR, digits + value % DECIMAL, 1);
}

void fail_about(char *message, char *subject) {
  print(source_path);
  if (line) {
    print(":");
    print_number(line);
  }
  print(": error: ");
  print(message);
  print(subject);
  print("\n");
  exit(WRONG_INPUT);
}

void fail(char *message) {
  fail_about(message, "");
}

/* What follows the last slash. */
char *file_name(char *path) {
  char *name = path;
  for (; *path; path++)
    if (*path == '/') name = path + 1;
  return name;
}

/* Many paths lead to one file, so the folders are left out of the comparison. */
void protect_source(char *path) {
  if (same_text(file_name(path), file_name(output_path))) fail("the output is named like a source");
}
