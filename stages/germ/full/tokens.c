/* The parser's view of the input: one expanded token at a time. */

enum Keyword {
  BREAK = FIRST_KEYWORD, CASE, CONTINUE, DEFAULT, DO, ELSE, FOR, GOTO, IF, RETURN,
  SIZEOF, SWITCH, WHILE,
  /* The rest can start a declaration. */
  VOID, CHAR, INT, FLOAT, DOUBLE, SHORT, LONG, SIGNED, UNSIGNED, STRUCT, UNION, ENUM,
  TYPEDEF, EXTERN, STATIC, AUTO, REGISTER,
  CONST, VOLATILE, RESTRICT, INLINE, ATTRIBUTE
};

int token;
struct Name *token_name;
struct Name *peeked;
int in_directive; /* the end of the line ends the input */

void define_keywords(void) {
  draft_text("break case continue default do else for goto if return sizeof switch while ");
  draft_text("void char int float double short long signed unsigned struct union enum ");
  draft_text("typedef extern static auto register const volatile restrict inline __attribute__");
  cursor = finish_draft()->text;
  for (int keyword = BREAK; keyword <= ATTRIBUTE; keyword++) {
    scan();
    raw->kind = keyword;
  }
}

/* In an #if, an identifier that is not a macro stands for a number. */
void replace_identifier(void) {
  int value = 0;
  if (same_text(raw->text, "defined")) {
    read_raw();
    int parenthesized = raw->kind == '(';
    if (parenthesized) read_raw();
    if (!is_identifier(raw)) fail("expected a macro name after defined");
    value = raw->macro != 0;
    if (parenthesized) read_raw();
    if (parenthesized && raw->kind != ')') fail("expected ) after the macro name");
  }
  draft_number(value);
  scan_draft();
}

void next_token(void) {
  if (peeked) {
    raw = peeked;
    peeked = 0;
  } else {
    read_expanded();
    if (in_directive && is_identifier(raw)) replace_identifier();
  }
  token_name = raw;
  token = raw->kind;
}

/* The kind of the token after the current one. */
int peek(void) {
  struct Name *current = token_name;
  next_token();
  peeked = token_name;
  token_name = current;
  token = current->kind;
  return peeked->kind;
}

/* For valid C that germ leaves out. */
void refuse(char *feature) {
  fail_about("outside germ's C: ", feature);
}

/* Explains an unexpected name that is a keyword or prefix of a larger C. */
void refuse_if_reserved(void) {
  char *word = token_name->text;
  int length = token_name->length;
  if (is_listed(word, length, "_Alignas _Alignof _Atomic _Bool _Complex _Generic _Noreturn ") ||
      is_listed(word, length, "_Pragma _Static_assert _Thread_local L asm typeof ") ||
      is_listed(word, length, "__asm__ __extension__ __inline__ __typeof__ "))
    refuse(word);
}

void fail_expecting(char *wanted) {
  refuse_if_reserved();
  draft_text("expected ");
  draft_text(wanted);
  draft_text(", found ");
  fail_about(finish_draft()->text, token_name->text);
}

int accept(int wanted) {
  if (token != wanted) return 0;
  next_token();
  return 1;
}

void expect(int punctuator) {
  if (token != punctuator) {
    draft_byte(punctuator);
    fail_expecting(finish_draft()->text);
  }
  next_token();
}

struct Name *expect_name(void) {
  struct Name *name = token_name;
  if (token != NAME) fail_expecting("a name");
  next_token();
  return name;
}
