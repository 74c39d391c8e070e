/* Command-line options. As in glibc, options may follow operands, which end up last, unless the
   option string starts with '+' or POSIXLY_CORRECT is set. */
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *optarg;
int optind = 1, opterr = 1, optopt = '?';

/* The letters still to be read in a word such as -abc. */
static char *cluster;
/* The operands passed over so far are arguments[operands_start..operands_end). */
static int operands_start = 1, operands_end = 1;

struct request {
  int count, is_quiet;
  char **arguments;
  const char *letters;
};

/* Prints the program's name and a message in three parts, and returns '?'. */
static int complain(const struct request *request, const char *before, const char *subject,
                    const char *after) {
  const char *parts[] = {request->arguments[0], ": ", before, subject, after, "\n"};
  int i;
  for (i = 0; i < 6 && opterr && !request->is_quiet; i++) fputs(parts[i], stderr);
  return '?';
}

/* Moves the words that were read since the operands were passed in front of those. */
static void gather_operands(char **arguments) {
  for (; operands_end < optind; operands_end++, operands_start++) {
    char *word = arguments[operands_end];
    memmove(arguments + operands_start + 1, arguments + operands_start,
            (operands_end - operands_start) * sizeof word);
    arguments[operands_start] = word;
  }
}

static int is_operand(const char *word) { return word[0] != '-' || !word[1]; }

/* Brings optind to the next option word. Without one, leaves it at the operands and returns 0. */
static int find_option(const struct request *request, int stops_at_operand) {
  char **arguments = request->arguments;
  if (optind < operands_end) operands_start = operands_end = optind;
  gather_operands(arguments);
  while (!stops_at_operand && optind < request->count && is_operand(arguments[optind])) optind++;
  operands_end = optind;
  if (optind < request->count && !is_operand(arguments[optind])) {
    if (strcmp(arguments[optind], "--")) return 1;
    optind++;
    gather_operands(arguments);
  }
  optind = operands_end = operands_start;
  return 0;
}

static int short_option(const struct request *request) {
  char letter[2] = {*cluster++, 0};
  const char *known = *letter == ':' ? NULL : strchr(request->letters, *letter);
  if (known && known[1] == ':' && *cluster) {
    optarg = cluster;
    cluster = "";
  }
  if (!*cluster) optind++;
  if (known && (known[1] != ':' || known[2] == ':' || optarg)) return *letter;
  if (known && optind < request->count) {
    optarg = request->arguments[optind++];
    return *letter;
  }
  optopt = *letter;
  if (!known) return complain(request, "invalid option -- '", letter, "'");
  complain(request, "option requires an argument -- '", letter, "'");
  return request->is_quiet ? ':' : '?';
}

static int long_option(const struct request *request, const struct option *options, int *index) {
  char *word = request->arguments[optind++], *name = word + 2;
  size_t length = strcspn(name, "=");
  const struct option *option, *found = NULL;
  int is_ambiguous = 0;
  for (option = options; option->name; option++) {
    if (strncmp(option->name, name, length)) continue;
    if (!found || !option->name[length]) found = option;
    is_ambiguous |= found->val != option->val || found->flag != option->flag ||
                    found->has_arg != option->has_arg;
    if (!option->name[length]) break;
  }
  if (!found || (is_ambiguous && found->name[length])) {
    optopt = 0;
    if (found) return complain(request, "option '", word, "' is ambiguous");
    return complain(request, "unrecognized option '", word, "'");
  }
  if (name[length] ? found->has_arg == no_argument
                   : found->has_arg == required_argument && optind == request->count) {
    optopt = found->val;
    complain(request, "option '--", found->name,
             name[length] ? "' doesn't allow an argument" : "' requires an argument");
    return !name[length] && request->is_quiet ? ':' : '?';
  }
  if (name[length]) optarg = name + length + 1;
  else if (found->has_arg == required_argument) optarg = request->arguments[optind++];
  if (index) *index = found - options;
  if (!found->flag) return found->val;
  *found->flag = found->val;
  return 0;
}

static int next_option(int count, char *const *arguments, const char *letters,
                       const struct option *options, int *index) {
  int stops_at_operand = *letters == '+' || getenv("POSIXLY_CORRECT");
  int returns_operands = *letters == '-';
  struct request request;
  request.count = count;
  request.arguments = (char **)arguments;
  request.letters = letters + (*letters == '+' || returns_operands);
  request.is_quiet = *request.letters == ':';
  optarg = NULL;
  if (optind == 0) { /* a request to start again */
    optind = operands_start = operands_end = 1;
    cluster = NULL;
  }
  if (!cluster || !*cluster) {
    if (returns_operands && optind < count && is_operand(arguments[optind])) {
      optarg = arguments[optind++];
      return 1;
    }
    if (!find_option(&request, stops_at_operand)) return -1;
    if (options && arguments[optind][1] == '-') return long_option(&request, options, index);
    cluster = arguments[optind] + 1;
  }
  return short_option(&request);
}

int getopt(int count, char *const *arguments, const char *letters) {
  return next_option(count, arguments, letters, NULL, NULL);
}

int getopt_long(int count, char *const *arguments, const char *letters,
                const struct option *options, int *index) {
  return next_option(count, arguments, letters, options, index);
}

int getsubopt(char **rest, char *const *names, char **value) {
  char *option = *rest;
  size_t length = strcspn(option, ",=");
  int index;
  *rest += strcspn(option, ",");
  if (**rest) *(*rest)++ = 0;
  *value = option[length] ? option + length + 1 : NULL;
  for (index = 0; names[index]; index++)
    if (!strncmp(names[index], option, length) && !names[index][length]) return index;
  *value = option;
  return -1;
}
