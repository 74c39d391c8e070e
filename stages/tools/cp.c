/* Copies one file. It is read whole first, so a copy onto itself loses nothing. */
#define TOOL_NAME "cp"
#define TOOL_USAGE "FROM TO"
#include "tool.h"

int main(int argc, char **argv) {
  if (argc != 3 || argv[1][0] == '-') fail_usage();
  if (!write_file(argv[2], read_file(argv[1]), argv[1]))
    fail("cannot write %s: %s", argv[2], strerror(errno));
  return 0;
}
