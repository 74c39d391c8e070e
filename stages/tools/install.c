/* Copies files from one folder to another. Each is written beside its place, and all are renamed
   once all are whole, so a full disk cuts none short. */
#define TOOL_NAME "install"
#define TOOL_USAGE "FROM_FOLDER TO_FOLDER FILE..."
#include "tool.h"

static char *joined(const char *folder, const char *name) {
  char *path = resized(NULL, strlen(folder) + strlen(name) + sizeof "/");
  sprintf(path, "%s/%s", folder, name);
  return path;
}

/* The name is the driver's, and fixed, so that the next run reclaims what a stopped one left. */
static char *partial_path(const char *path) {
  static const char prefix[] = ".sprout-partial-";
  const char *name = strrchr(path, '/') + 1;
  char *partial = resized(NULL, strlen(path) + sizeof prefix);
  sprintf(partial, "%.*s%s%s", (int)(name - path), path, prefix, name);
  return partial;
}

static char **partials;
static int partial_count;

static void remove_partials(void) {
  for (int i = 0; i < partial_count; i++) unlink(partials[i]);
}

int main(int argc, char **argv) {
  if (argc < 4 || argv[1][0] == '-') fail_usage();
  char **names = argv + 3;
  int count = argc - 3;
  partials = resized(NULL, count * sizeof *partials);
  atexit(remove_partials);

  for (int i = 0; i < count; i++) {
    char *from = joined(argv[1], names[i]), *to = joined(argv[2], names[i]);
    struct Text text = read_file(from);
    make_parents(to);
    partials[partial_count++] = partial_path(to);
    unlink(partials[i]);
    if (!write_file(partials[i], text, from)) fail("cannot write %s: %s", to, strerror(errno));
    free(text.bytes);
  }
  for (int i = 0; i < count; i++) {
    char *to = joined(argv[2], names[i]);
    if (rename(partials[i], to)) fail("cannot write %s: %s", to, strerror(errno));
  }
  return 0;
}
