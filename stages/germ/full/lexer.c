/* Source files to preprocessing tokens. A token is its interned spelling. */

enum { INCLUDE_LIMIT = 200, SOURCE_LIMIT = 0x1000000 };
enum { CHARACTER = ARROW + 1, ELLIPSIS, PASTE = DOUBLED + '#' };
enum { CARRIAGE_RETURN = 13 };

/* What a byte can be, in an order that the scanner's comparisons rely on. */
enum Class { BLANK = -1, OTHER, DIGIT, LETTER };

enum TokenFlags { SPACED = 1, NEVER_EXPAND = 2, ENDS_EXPANSION = 4 };

/* Where reading goes on after an included file. */
struct Includer {
  char *path;
  int line;
  char *cursor;
  int sources_size;
  int open_conditionals;
};

char sources[SOURCE_LIMIT + 2]; /* the text of the open files, as a stack */
int sources_size;
struct Includer includers[INCLUDE_LIMIT];
int include_depth;
int open_conditionals; /* in the current file */
char *cursor;
int at_line_start;

struct Name *raw; /* the token read last, and its flags */
int raw_flags;

char class_of[256];
struct Name *punctuators[TOKEN_LIMIT];

/* Joins each line that ends in a backslash to the next. The line breaks move
   to the end of the joined line, so later lines keep their numbers. */
void splice_lines(char *from, char *end) {
  char *to = from;
  int postponed = 0;
  while (from != end) {
    int byte = *from++;
    if (byte == '\\' && from[*from == CARRIAGE_RETURN] == '\n' && end - from > 2) {
      from += 1 + (*from == CARRIAGE_RETURN);
      postponed++;
    } else {
      *to++ = byte;
      if (byte <= '\n') {
        if (!byte) fail("the file holds a zero byte");
        for (; postponed && byte == '\n'; postponed--) *to++ = '\n';
      }
    }
  }
  *to = 0;
}

/* Starts reading a file. Returns 0 if it cannot be opened. */
int enter_file(char *path) {
  int file = open(path, READ_ONLY, 0);
  if (file < 0) return 0;
  protect_source(path);
  if (include_depth == INCLUDE_LIMIT) fail("includes nest too deeply");
  struct Includer *includer = &includers[include_depth++];
  includer->path = source_path;
  includer->line = line;
  includer->cursor = cursor;
  includer->sources_size = sources_size;
  includer->open_conditionals = open_conditionals;

  source_path = path;
  line = 0;
  cursor = sources + sources_size;
  int count = 1;
  while (count) {
    count = read(file, sources + sources_size, SOURCE_LIMIT - sources_size);
    if (count < 0) fail("cannot read the file");
    sources_size += count;
    if (sources_size > SOURCE_LIMIT - 4) fail("the open files are too large");
  }
  close(file);
  /* Two line breaks end the last line, even if it ends in a backslash. */
  copy_bytes(sources + sources_size, "\n\n", 3);
  splice_lines(cursor, sources + sources_size + 2);
  sources_size += 3;
  if ((cursor[0] & 255) == 0xef && (cursor[1] & 255) == 0xbb && (cursor[2] & 255) == 0xbf)
    cursor += 3;
  line = 1;
  at_line_start = 1;
  open_conditionals = 0;
  return 1;
}

void leave_file(void) {
  struct Includer *includer = &includers[include_depth - 1];
  include_depth--;
  source_path = includer->path;
  line = includer->line;
  cursor = includer->cursor;
  sources_size = includer->sources_size;
  open_conditionals = includer->open_conditionals;
}

/* Skips the comment that starts at the cursor, if one does. */
int skip_comment(void) {
  char *at = cursor + 2;
  int lines = 0;
  if (cursor[1] == '/') {
    while (*at && *at != '\n') at++;
    cursor = at;
    return 1;
  }
  if (cursor[1] != '*') return 0;
  while (*at != '*' || at[1] != '/') {
    if (!*at) fail("unterminated comment");
    if (*at++ == '\n') lines++;
  }
  cursor = at + 2;
  line += lines;
  return 1;
}

/* Skips a literal. A quote that is not closed on its line is skipped alone. */
int skip_quoted(void) {
  int quote = *cursor++;
  char *at = cursor;
  while (*at != quote) {
    if (*at == '\\') at++;
    if (!*at || *at == '\n') return 0;
    at++;
  }
  cursor = at + 1;
  return 1;
}

void skip_rest_of_line(void) {
  while (*cursor && *cursor != '\n') {
    if (*cursor == '"' || *cursor == '\'') skip_quoted();
    else if (*cursor != '/' || !skip_comment()) cursor++;
  }
}

void skip_blanks(void) {
  while (1) {
    while (class_of[*cursor & 255] == BLANK) cursor++;
    if (*cursor != '/' || !skip_comment()) return;
  }
}

void skip_number(void) {
  while (class_of[*cursor & 255] > OTHER || *cursor == '.') {
    int letter = *cursor++ | 32;
    if ((letter == 'e' || letter == 'p') && (*cursor == '+' || *cursor == '-')) cursor++;
  }
}

/* Skips the longest punctuator, and returns its kind. */
int skip_punctuator(void) {
  int kind = *cursor++ & 255;
  if (precedence[kind] > CONDITIONAL || kind == '=' || kind == '!' || kind == '#') {
    int can_double = precedence[DOUBLED + kind] || kind == '+' || kind == '-' || kind == '#';
    if (*cursor == kind && can_double) {
      kind += DOUBLED;
      cursor++;
      if (precedence[kind] != SHIFT) return kind;
    }
    if (*cursor == '=' && kind != '#') kind += WITH_EQUALS;
    else if (*cursor == '>' && kind == '-') kind = ARROW;
    else return kind;
    cursor++;
  } else if (kind == '.' && cursor[0] == '.' && cursor[1] == '.') {
    kind = ELLIPSIS;
    cursor += 2;
  }
  return kind;
}

/* Reads one token into `raw`. It does not move past the end of a line. */
void scan(void) {
  char *start = cursor;
  skip_blanks();
  raw_flags = cursor != start; /* SPACED */
  start = cursor;
  int first = *start & 255;
  int kind = NAME;
  if (class_of[first] == LETTER) {
    while (class_of[*cursor & 255] > OTHER) cursor++;
  } else if (first == '\n' || !first) {
    raw = punctuators[first ? first : END_OF_FILE];
    return;
  } else if (class_of[first] == DIGIT || (first == '.' && class_of[start[1] & 255] == DIGIT)) {
    kind = NUMBER;
    skip_number();
  } else if (first == '"' || first == '\'') {
    kind = first == '"' ? STRING : CHARACTER;
    if (!skip_quoted()) fail("the quote is not closed on its line");
  } else {
    kind = skip_punctuator();
    raw = punctuators[kind];
    if (raw) return;
    punctuators[kind] = intern(start, cursor - start);
  }
  raw = intern(start, cursor - start);
  if (!raw->kind) raw->kind = kind;
}

/* Reads into `raw` the one token that the draft spells. */
void scan_draft(void) {
  char *text = finish_draft()->text;
  char *outer_cursor = cursor;
  cursor = text;
  scan();
  if (*cursor || raw_flags) fail_about("not a single token: ", text);
  cursor = outer_cursor;
}

int is_identifier(struct Name *name) {
  return class_of[name->text[0] & 255] == LETTER && name->kind != '\n' && name->kind != END_OF_FILE;
}

void define_token(int kind, char *description) {
  punctuators[kind] = name_for(description);
  punctuators[kind]->kind = kind;
}

void start_lexer(void) {
  for (int i = 0; i < 26; i++) {
    class_of['0' + i % 10] = DIGIT;
    class_of['a' + i] = LETTER;
    class_of['A' + i] = LETTER;
    class_of[9 + i % 5] = BLANK; /* tab to carriage return */
  }
  class_of['_'] = LETTER;
  class_of[' '] = BLANK;
  class_of['\n'] = OTHER;
  define_token('\n', "the end of the line");
  define_token(END_OF_FILE, "the end of the input");
}
