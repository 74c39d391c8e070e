/* Turns a basic or extended regular expression into the automaton of pattern.h. Both kinds have
   GNU's additions: \| \+ \? \w \W \s \S \b \B \< \> \` \' and back-references. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include "pattern.h"

enum { MAX_STATES = 1 << 18, MAX_DEPTH = 500, UNBOUNDED = RE_DUP_MAX + 1 };

typedef struct __regex_state state;

/* After an error nothing more is added, and every loop ends. */
struct parser {
  regex_t *regex;
  const char *at;
  int room, depth, error;
  unsigned closed_groups; /* a bit for each that can be referred to */
};

static void parse_alternatives(struct parser *parser);

static void refuse(struct parser *parser, int error) {
  if (!parser->error) parser->error = error;
}

/* Returns `count` new states at the end, or NULL. */
static state *grow(struct parser *parser, int count) {
  regex_t *regex = parser->regex;
  int needed = regex->__state_count + count;
  if (needed > parser->room) {
    state *larger =
        needed > MAX_STATES ? NULL : realloc(regex->__states, 2 * needed * sizeof(state));
    if (!larger) refuse(parser, REG_ESPACE);
    else regex->__states = larger, parser->room = 2 * needed;
  }
  if (parser->error) return NULL;
  regex->__state_count = needed;
  return regex->__states + needed - count;
}

static void insert(struct parser *parser, int index, int kind, int value, int offset) {
  state *last = grow(parser, 1), *place;
  if (!last) return;
  place = parser->regex->__states + index;
  memmove(place + 1, place, (last - place) * sizeof(state));
  place->kind = kind;
  place->value = value;
  place->offset = offset;
}

static void append(struct parser *parser, int kind, int value, int offset) {
  insert(parser, parser->regex->__state_count, kind, value, offset);
}

static state *append_copy(struct parser *parser, int first, int count) {
  state *copy = grow(parser, count);
  return copy ? memcpy(copy, parser->regex->__states + first, count * sizeof(state)) : NULL;
}

/* Puts a head on the states from `first` on. */
static void enclose(struct parser *parser, int first, int kind, int value) {
  insert(parser, first, kind, value, parser->regex->__state_count + 1 - first);
}

/* The length of one of ( ) { } | + ? at `text`, or 0. A basic expression has a backslash first. */
static int operator_length(const struct parser *parser, const char *text, int symbol) {
  if (parser->regex->__flags & REG_EXTENDED) return *text == symbol;
  return *text == '\\' && text[1] == symbol ? 2 : 0;
}

static int take_operator(struct parser *parser, int symbol) {
  int length = operator_length(parser, parser->at, symbol);
  parser->at += length;
  return length;
}

static int ends_branch(const struct parser *parser, const char *text) {
  return !*text || operator_length(parser, text, '|') ||
         (parser->depth && operator_length(parser, text, ')'));
}

static void append_set(struct parser *parser, const char **text, int flags) {
  regex_t *regex = parser->regex;
  struct __byte_set *sets = realloc(regex->__sets, (regex->__set_count + 1) * sizeof *sets);
  if (sets) regex->__sets = sets;
  if (regex->__flags & REG_ICASE) flags |= BRACKET_FOLDS_CASE;
  refuse(parser, sets ? __read_bracket(text, flags, sets + regex->__set_count) : REG_ESPACE);
  append(parser, STATE_SET, regex->__set_count++, 0);
}

static void append_byte(struct parser *parser, unsigned char byte) {
  append(parser, STATE_BYTE, parser->regex->__flags & REG_ICASE ? tolower(byte) : byte, 0);
}

/* The copy of the group loses its assertions, which held only where the group matched. */
static void append_reference(struct parser *parser, int number) {
  regex_t *regex = parser->regex;
  int first = regex->__state_count, group, count = 0;
  state *copy;
  if (!(parser->closed_groups >> number & 1)) refuse(parser, REG_ESUBREG);
  for (group = 0; group < first && !count; group++)
    if (regex->__states[group].kind == STATE_GROUP && regex->__states[group].value == number)
      count = regex->__states[group].offset - 1;
  for (copy = append_copy(parser, group, count); copy && count; copy++, count--)
    if (copy->kind == STATE_ASSERT || copy->kind == STATE_GROUP)
      copy->kind = STATE_JUMP, copy->offset = 1;
  enclose(parser, first, STATE_REFERENCE, number);
  regex->__flags |= REGEX_HAS_REFERENCES;
}

static void parse_escape(struct parser *parser) {
  int letter = *parser->at++;
  if (!letter) {
    refuse(parser, REG_EESCAPE);
  } else if (letter >= '1' && letter <= '9') {
    append_reference(parser, letter - '0');
  } else if (strchr("<>bB`'", letter)) {
    append(parser, STATE_ASSERT, letter, 0);
  } else if (strchr("wWsS", letter)) {
    const char *set = tolower(letter) == 'w' ? "^_[:alnum:]]" : "^[:space:]]";
    if (islower(letter)) set++;
    append_set(parser, &set, 0);
  } else {
    append_byte(parser, letter);
  }
}

static void parse_group(struct parser *parser) {
  int first = parser->regex->__state_count, number = ++parser->regex->re_nsub;
  if (++parser->depth > MAX_DEPTH) refuse(parser, REG_ESPACE);
  else parse_alternatives(parser);
  parser->depth--;
  if (!parser->error && !take_operator(parser, ')')) refuse(parser, REG_EPAREN);
  enclose(parser, first, STATE_GROUP, number);
  if (number <= 9) parser->closed_groups |= 1 << number;
}

static void parse_atom(struct parser *parser, int starts_branch) {
  int flags = parser->regex->__flags, is_extended = flags & REG_EXTENDED, c = *parser->at;
  if (take_operator(parser, '(')) {
    parse_group(parser);
    return;
  }
  if (operator_length(parser, parser->at, '{') || (is_extended && strchr("*+?", c)))
    refuse(parser, REG_BADRPT);
  if (!is_extended && operator_length(parser, parser->at, ')')) refuse(parser, REG_EPAREN);
  parser->at++;
  if (c == '\\') parse_escape(parser);
  else if (c == '.') append(parser, STATE_ANY, flags & REG_NEWLINE ? '\n' : -1, 0);
  else if (c == '[')
    append_set(parser, &parser->at, flags & REG_NEWLINE ? BRACKET_SPARES_NEWLINE : 0);
  else if (c == '^' && (is_extended || starts_branch)) append(parser, STATE_ASSERT, c, 0);
  else if (c == '$' && (is_extended || ends_branch(parser, parser->at)))
    append(parser, STATE_ASSERT, c, 0);
  else append_byte(parser, c);
}

static int parse_count(struct parser *parser, int if_absent) {
  int count = 0;
  if (!isdigit(*parser->at)) return if_absent;
  for (; isdigit(*parser->at); parser->at++)
    if (count <= RE_DUP_MAX) count = count * 10 + (*parser->at - '0');
  if (count > RE_DUP_MAX) refuse(parser, REG_BADBR);
  return count;
}

static void parse_interval(struct parser *parser, int *least, int *most) {
  const char *start = parser->at;
  *least = *most = parse_count(parser, 0);
  if (*parser->at == ',') {
    parser->at++;
    *most = parse_count(parser, UNBOUNDED);
  }
  if (!strchr(start, '}')) refuse(parser, REG_EBRACE);
  if (parser->at == start || !take_operator(parser, '}') || *least > *most)
    refuse(parser, REG_BADBR);
}

/* Writes out the repetition of the states from `first` on. Only the first round, and a required
   one, would rather match nothing than be left out. */
static void repeat(struct parser *parser, int first, int least, int most) {
  regex_t *regex = parser->regex;
  int length = regex->__state_count - first, body = first + !least, round;
  int rounds = most != UNBOUNDED ? most : least ? least : 1, optional = rounds - least;
  if (optional > MAX_STATES / (length + 1)) {
    refuse(parser, REG_ESPACE);
    return;
  }
  if (!least)
    insert(parser, first, STATE_ENTER, 0, optional * (length + 1) + 2 * (most == UNBOUNDED));
  for (round = 1; round < rounds && !parser->error; round++) {
    if (round >= least) append(parser, STATE_LEAVE, 0, (rounds - round) * (length + 1));
    append_copy(parser, body, length);
  }
  if (most == UNBOUNDED) {
    append(parser, STATE_LEAVE, 0, 2);
    append(parser, STATE_JUMP, 0, -length - 1);
  }
  if (!most) regex->__state_count = first;
  enclose(parser, first, STATE_GROUP, 0);
}

static void parse_repetitions(struct parser *parser, int first) {
  int stacked;
  for (stacked = 0; !parser->error; stacked++) {
    int least = 0, most = UNBOUNDED;
    if (*parser->at == '*') parser->at++;
    else if (take_operator(parser, '+')) least = 1;
    else if (take_operator(parser, '?')) most = 1;
    else if (take_operator(parser, '{')) parse_interval(parser, &least, &most);
    else return;
    if (parser->depth + stacked > MAX_DEPTH) refuse(parser, REG_ESPACE);
    repeat(parser, first, least, most);
  }
}

static void parse_branch(struct parser *parser) {
  regex_t *regex = parser->regex;
  const char *start = parser->at;
  while (!parser->error && !ends_branch(parser, parser->at)) {
    int first = regex->__state_count;
    parse_atom(parser, parser->at == start);
    if (!parser->error && regex->__states[first].kind != STATE_ASSERT)
      parse_repetitions(parser, first);
  }
}

/* Each branch but the last ends with a jump to the end of the next, where another may follow. */
static void parse_alternatives(struct parser *parser) {
  regex_t *regex = parser->regex;
  int has_earlier = 0, has_later;
  do {
    int first = regex->__state_count;
    parse_branch(parser);
    has_later = !parser->error && take_operator(parser, '|');
    if (has_later) insert(parser, first, STATE_ENTER, 0, regex->__state_count + 2 - first);
    if (has_earlier) regex->__states[first - 1].offset = regex->__state_count + 1 - first;
    if (has_later) append(parser, STATE_JUMP, 0, 0);
    has_earlier = 1;
  } while (has_later && !parser->error);
}

static void release(regex_t *regex) {
  free(regex->__states);
  free(regex->__sets);
  regex->__states = NULL;
  regex->__sets = NULL;
}

int regcomp(regex_t *regex, const char *pattern, int flags) {
  struct parser parser = {regex, pattern, 0, 0, 0, 0};
  memset(regex, 0, sizeof *regex);
  regex->__flags = flags & ~REGEX_HAS_REFERENCES;
  parse_alternatives(&parser);
  if (parser.error) release(regex);
  return parser.error;
}

void regfree(regex_t *regex) { release(regex); }

static const char *regex_error_text(int error) {
  switch (error) {
    case REG_NOERROR: return "Success";
    case REG_NOMATCH: return "No match";
    case REG_ECOLLATE: return "Invalid collation character";
    case REG_ECTYPE: return "Invalid character class name";
    case REG_EESCAPE: return "Trailing backslash";
    case REG_ESUBREG: return "Invalid back reference";
    case REG_EBRACK: return "Unmatched [, [^, [:, [., or [=";
    case REG_EPAREN: return "Unmatched ( or \\(";
    case REG_EBRACE: return "Unmatched \\{";
    case REG_BADBR: return "Invalid content of \\{\\}";
    case REG_ERANGE: return "Invalid range end";
    case REG_ESPACE: return "Memory exhausted";
    case REG_BADRPT: return "Invalid preceding regular expression";
  }
  return "Invalid regular expression";
}

size_t regerror(int error, const regex_t *regex, char *buffer, size_t room) {
  const char *text = regex_error_text(error);
  (void)regex;
  if (room) strncat(strcpy(buffer, ""), text, room - 1);
  return strlen(text) + 1;
}
