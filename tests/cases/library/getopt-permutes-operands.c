// args: first -ab value -c --size=3 second --verb -z -- -a
// stderr: invalid option -- 'z'
/* Clusters, arguments, abbreviated long options, and operands that end up last. */
#include <getopt.h>
#include <stdio.h>

int main(int count, char **arguments) {
  static const struct option options[] = {
      {"size", required_argument, NULL, 's'}, {"verbose", no_argument, NULL, 'v'},
      {NULL, 0, NULL, 0}};
  int letter;
  while ((letter = getopt_long(count, arguments, "ab:c::", options, NULL)) != -1)
    printf("%c=%s ", letter, optarg ? optarg : "");
  while (optind < count) printf("[%s]", arguments[optind++]);
  putchar('\n');
  return 0;
}
// germ: refuses never defined: optarg
