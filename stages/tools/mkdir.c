/* Makes folders. With -p it makes their parents too, and accepts those that exist. */
#define TOOL_NAME "mkdir"
#define TOOL_USAGE "[-p] FOLDER..."
#include "tool.h"

int main(int argc, char **argv) {
  int with_parents = argc > 1 && !strcmp(argv[1], "-p");
  int first = 1 + with_parents;
  if (first == argc || argv[first][0] == '-') fail_usage();
  for (int i = first; i < argc; i++) {
    if (with_parents) make_parents(argv[i]);
    make_folder(argv[i], with_parents);
  }
  return 0;
}
