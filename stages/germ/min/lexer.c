/* Files to characters to tokens. Each distinct name is stored once. */

enum { INCLUDE_LIMIT = 8, CHUNK_SIZE = 256, PATH_LIMIT = 4096 };
enum { NAME_LIMIT = 4096, TEXT_LIMIT = 65536, BUCKETS = 512, HASH_FACTOR = 5 };
enum { MARK_START = 0xef, MARK_MIDDLE = 0xbb, MARK_END = 0xbf, LARGEST_INT = 0x7fffffff };

enum Keyword {
  BREAK = FIRST_KEYWORD, CONTINUE, ELSE, FOR, IF, RETURN, WHILE,
  VOID, STRUCT, CHAR, INT, ENUM
};

struct Name {
  char *spelling;
  struct Name *same_bucket;
  int token;
  struct Type *tag; /* the struct of this name */
  /* What it is declared as: see operand.c. */
  int place;
  int offset;
  struct Type *type;
  struct Name *declared_before;
  int parameter_count;
  int waiting_calls;
};

/* M2-Planet cannot store in an array of pointers to structs. */
struct Bucket {
  struct Name *first;
};

struct Source {
  int file;
  int line; /* these three are set while it includes another */
  char *cursor;
  char *chunk_end;
  char chunk[CHUNK_SIZE];
  char path[PATH_LIMIT];
};

struct Source sources[INCLUDE_LIMIT + 1]; /* the first stands for no file */
struct Source *source;
int include_depth;
char *cursor;
char *chunk_end;
int character;

int token;
int token_number;
struct Name *token_name;
char *token_text; /* of a name or string; it lies after those that are kept */
char *text_end;
int tokens_left; /* bounds the depth of the parser's recursion */

int digit_rank[END_OF_FILE + 1]; /* 1 + value as a digit, or 0 outside names */
struct Bucket buckets[BUCKETS];
struct Name names[NAME_LIMIT];
int name_count;
char texts[TEXT_LIMIT];

void next_character(void) {
  if (cursor == chunk_end) {
    cursor = source->chunk;
    chunk_end = cursor + read(source->file, cursor, CHUNK_SIZE);
    if (chunk_end < cursor) fail("cannot read the file");
    character = END_OF_FILE;
    if (chunk_end == cursor) return;
  }
  character = *cursor & BYTE_MASK;
  cursor += 1;
}

int accept_character(int wanted) {
  if (character != wanted) return 0;
  next_character();
  return 1;
}

/* A relative path starts from the folder of the including file. */
void enter_file(char *path) {
  char *outer = source->path;
  int length = 0;
  source->line = line;
  source->cursor = cursor;
  source->chunk_end = chunk_end;
  if (include_depth == INCLUDE_LIMIT) fail("includes nest too deeply");
  include_depth += 1;
  source += 1;
  for (int i = 0; outer[i] != 0 && *path != '/'; i++) {
    source->path[i] = outer[i];
    if (outer[i] == '/') length = i + 1;
  }
  for (; *path; path++) {
    source->path[length++] = *path;
    if (length == PATH_LIMIT) fail("the path is too long");
  }
  source->path[length] = 0;
  protect_source(source->path);
  source->file = open(source->path, READ_ONLY, 0);
  if (source->file < 0) fail_about("cannot open ", source->path);
  source_path = source->path;
  line = 1;
  cursor = chunk_end;
  next_character();
  if (!accept_character(MARK_START)) return;
  if (!accept_character(MARK_MIDDLE) || !accept_character(MARK_END)) fail("broken byte order mark");
}

void leave_file(void) {
  close(source->file);
  include_depth -= 1;
  source -= 1;
  source_path = source->path;
  line = source->line;
  cursor = source->cursor;
  chunk_end = source->chunk_end;
}

void read_name(void) {
  int hash = 0;
  char *end = token_text;
  for (; digit_rank[character]; end++) {
    if (end == texts + TEXT_LIMIT - 1) fail("too much text in names");
    hash = (hash * HASH_FACTOR + character) & (BUCKETS - 1);
    *end = character;
    next_character();
  }
  *end = 0;
  for (token_name = buckets[hash].first; token_name; token_name = token_name->same_bucket)
    if (same_text(token_name->spelling, token_text)) break;
  if (!token_name) {
    if (name_count == NAME_LIMIT || end == texts + TEXT_LIMIT - 1) fail("too many names");
    token_name = names;
    token_name += name_count;
    name_count += 1;
    token_name->spelling = token_text;
    token_name->token = NAME;
    token_name->same_bucket = buckets[hash].first;
    buckets[hash].first = token_name;
    token_text = end + 1;
  }
  token = token_name->token;
}

void read_number(void) {
  int base = DECIMAL;
  if (accept_character('0')) base = OCTAL;
  if (accept_character('x')) base = HEXADECIMAL;
  token = NUMBER;
  token_number = 0;
  for (; digit_rank[character]; next_character()) {
    int digit = digit_rank[character] - 1;
    if (digit >= base || token_number > (LARGEST_INT - digit) / base)
      fail("the number is not a plain int");
    token_number = token_number * base + digit;
  }
}

int read_quoted_character(void) {
  int escaped = accept_character('\\');
  int value = character;
  if (value < ' ' || value > '~') fail("a literal holds only printable ASCII");
  next_character();
  if (!escaped || value == '\\' || value == '\'' || value == '"') return value;
  if (value != 'n') fail("this escape is outside the subset");
  return '\n';
}

/* The opening slash has been read. */
void skip_comment(void) {
  while (1) {
    next_character();
    while (character == '*') {
      next_character();
      if (accept_character('/')) return;
      if (character == '\\') fail("a line splice could end this comment");
    }
    if (character == '\n') line += 1;
    if (character == END_OF_FILE) fail("unterminated comment");
  }
}

void next_token(void) {
  while (character <= ' ' || character == '/') {
    token = character;
    next_character();
    if (token == '\n') line += 1;
    if (token == '/') {
      if (character != '*') {
        if (accept_character('=')) token += WITH_EQUALS;
        return;
      }
      skip_comment();
    }
  }
  if (!tokens_left) fail("the declaration is too long");
  tokens_left -= 1;
  if (digit_rank[character]) {
    if (character > '9') read_name();
    else read_number();
    return;
  }
  token = character;
  next_character();
  if (precedence[token] || token == '=' || token == '!') {
    if (precedence[DOUBLED + token] || token == '+' || token == '-')
      token += DOUBLED * accept_character(token);
    if (token == '-' && character == '>') {
      token = ARROW;
      next_character();
    } else if (accept_character('=')) {
      token += WITH_EQUALS;
    }
  } else if (token == '\'') {
    token = NUMBER;
    token_number = read_quoted_character();
    if (!accept_character('\'')) fail("expected one character between quotes");
  } else if (token == '"') {
    token = STRING;
    for (text_end = token_text; !accept_character('"'); text_end += 1) {
      if (text_end == texts + TEXT_LIMIT - 1) fail("the string is too long");
      *text_end = read_quoted_character();
    }
    *text_end = 0;
  }
}

int accept(int wanted) {
  if (token != wanted) return 0;
  next_token();
  return 1;
}

void expect(int punctuator) {
  if (token != punctuator) {
    token_text[0] = punctuator;
    token_text[1] = 0;
    fail_about("expected ", token_text);
  }
  next_token();
}

struct Name *expect_name(void) {
  struct Name *name = token_name;
  if (token != NAME) fail("expected a name");
  next_token();
  return name;
}

/* Makes the lexer read `text`, which must not run out, instead of a file. */
void read_from(char *text) {
  cursor = text;
  next_character();
}

void start_lexer(void) {
  for (int i = 0; i <= 'z' - 'a'; i++) {
    digit_rank['0' + i % DECIMAL] = 1 + i % DECIMAL;
    digit_rank['a' + i] = 1 + DECIMAL + i;
    digit_rank['A' + i] = 1 + DECIMAL + i;
  }
  digit_rank['_'] = digit_rank['z']; /* a digit in no base */
  source = sources;
  token_text = texts;
  tokens_left = TOKEN_LIMIT;
  read_from("break continue else for if return while void struct char int enum ");
  for (int keyword = BREAK; keyword <= ENUM; keyword++) {
    next_token();
    token_name->token = keyword;
  }
}
