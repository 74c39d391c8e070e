/* Macro expansion. A replacement is put in front of the input and read again.
   A marker after it tells when its macro may be expanded once more. */

enum { MACRO_LIMIT = 0x40000, LIST_TOKEN_LIMIT = 0x100000, ARGUMENT_LIMIT = 128 };

enum MacroKind { OBJECT_LIKE, FUNCTION_LIKE, VARIADIC, CURRENT_FILE, CURRENT_LINE };

struct Token {
  struct Name *name;
  int flags;
  int parameter; /* in a macro's body: its index, or -1 */
  struct Token *next;
};

struct TokenList {
  struct Token *first;
  struct Token *last;
};

struct Macro {
  enum MacroKind kind;
  int parameter_count;
  struct TokenList body;
};

struct Macro macros[MACRO_LIMIT];
int macro_count;

/* Bodies fill this from the start. Expansions fill it from the end, and give
   their part back whenever the input is a file again. */
struct Token list_tokens[LIST_TOKEN_LIMIT];
int body_token_count;
int expansion_token_count;

struct Token *pending; /* read before the file */
int invocation_depth;

void read_from_file(void);
void read_expanded(void);

struct Macro *new_macro(struct Name *name, enum MacroKind kind) {
  if (macro_count == MACRO_LIMIT) fail("too many macros");
  name->macro = &macros[macro_count++];
  name->macro->kind = kind;
  return name->macro;
}

void link_token(struct TokenList *list, struct Token *item, struct Name *name, int flags) {
  if (body_token_count + expansion_token_count >= LIST_TOKEN_LIMIT)
    fail("the macros or their expansion are too large");
  item->name = name;
  item->flags = flags;
  item->next = 0;
  if (list->first) list->last->next = item;
  else list->first = item;
  list->last = item;
}

void append(struct TokenList *list, struct Name *name, int flags) {
  expansion_token_count++;
  link_token(list, &list_tokens[LIST_TOKEN_LIMIT - expansion_token_count], name, flags);
}

/* Ends the list with one more token, and makes it the next input. */
void push_input(struct TokenList *list, struct Name *name, int flags) {
  append(list, name, flags);
  list->last->next = pending;
  pending = list->first;
}

/* A marker hands on the space that stood before something that vanished. */
void read_raw(void) {
  int spaced = 0;
  while (pending) {
    raw = pending->name;
    raw_flags = pending->flags | spaced;
    pending = pending->next;
    if (!(raw_flags & ENDS_EXPANSION)) {
      if (raw->is_expanding) raw_flags |= NEVER_EXPAND;
      return;
    }
    raw->is_expanding = 0;
    spaced = raw_flags & SPACED;
  }
  read_from_file();
  raw_flags |= spaced;
}

/* The opening parenthesis has been read. */
void read_arguments(struct Name *name, struct Macro *macro, struct TokenList *arguments) {
  int count = 1;
  int depth = 0;
  arguments[0].first = 0;
  for (read_raw(); depth || raw->kind != ')'; read_raw()) {
    if (raw->kind == END_OF_FILE || raw->kind == '\n')
      fail_about("unterminated arguments for ", name->text);
    depth += (raw->kind == '(') - (raw->kind == ')');
    if (raw->kind != ',' || depth || (macro->kind == VARIADIC && count == macro->parameter_count))
      append(&arguments[count - 1], raw, raw_flags);
    else if (count < macro->parameter_count) arguments[count++].first = 0;
    else fail_about("too many arguments for ", name->text);
  }
  if (macro->kind == VARIADIC && count < macro->parameter_count) arguments[count++].first = 0;
  if (!macro->parameter_count && !arguments[0].first) count = 0;
  if (count != macro->parameter_count) fail_about("wrong number of arguments for ", name->text);
}

/* An argument is expanded alone, as if it were the whole input. */
struct Token *expand_argument(struct Token *argument) {
  struct TokenList list;
  list.first = 0;
  for (; argument; argument = argument->next) append(&list, argument->name, argument->flags);
  push_input(&list, punctuators[END_OF_FILE], 0);
  list.first = 0;
  for (read_expanded(); raw->kind != END_OF_FILE; read_expanded()) append(&list, raw, raw_flags);
  return list.first;
}

void draft_escaped(char *text) {
  for (; *text; text++) {
    if (*text == '"' || *text == '\\') draft_byte('\\');
    draft_byte(*text);
  }
}

struct Name *stringify(struct Token *first) {
  draft_byte('"');
  for (struct Token *item = first; item; item = item->next) {
    if (item != first && item->flags & SPACED) draft_byte(' ');
    if (item->name->kind == '\\') draft_byte('\\');
    else draft_escaped(item->name->text);
  }
  draft_byte('"');
  scan_draft();
  return raw;
}

void paste_onto(struct Token *left, struct Name *right) {
  draft_text(left->name->text);
  draft_text(right->text);
  scan_draft();
  left->name = raw;
  left->flags &= SPACED;
}

/* Appends the macro's body to the result, with the arguments put in. `spaced`
   is for the first token; what is returned is for the one after the last. */
int substitute(struct Macro *macro, struct TokenList *arguments, struct TokenList *result,
               int spaced) {
  int pasting = 0;
  int has_left = 0; /* the left side of a ## is not empty */
  struct Token single;
  single.next = 0;
  single.flags = 0;
  for (struct Token *item = macro->body.first; item; item = item->next) {
    struct Token *piece = &single;
    if (item != macro->body.first && !pasting) spaced |= item->flags;
    single.name = item->name;
    if (item->name->kind == '#' && macro->kind != OBJECT_LIKE) {
      item = item->next;
      single.name = stringify(arguments[item->parameter].first);
    } else if (item->parameter >= 0) {
      piece = arguments[item->parameter].first;
      if (!pasting && !(item->next && item->next->name->kind == PASTE))
        piece = expand_argument(piece);
    }
    if (!pasting) has_left = 0;
    if (piece) {
      if (has_left) paste_onto(result->last, piece->name);
      else append(result, piece->name, (piece->flags & NEVER_EXPAND) | spaced);
      for (piece = piece->next; piece; piece = piece->next)
        append(result, piece->name, piece->flags);
      has_left = 1;
      spaced = 0;
    }
    pasting = item->next && item->next->name->kind == PASTE;
    if (pasting) item = item->next;
  }
  return spaced;
}

/* Replaces the macro in `raw`. Returns 0 if the result is in `raw` instead. */
int expand(void) {
  struct Name *name = raw;
  int flags = raw_flags;
  struct Macro *macro = name->macro;
  struct TokenList arguments[ARGUMENT_LIMIT];
  struct TokenList result;
  result.first = 0;
  if (macro->kind >= CURRENT_FILE) {
    if (macro->kind == CURRENT_LINE) {
      draft_number(line);
    } else {
      draft_byte('"');
      draft_escaped(source_path);
      draft_byte('"');
    }
    scan_draft();
    raw_flags = flags;
    return 0;
  }
  if (macro->kind != OBJECT_LIKE) {
    read_raw();
    if (raw->kind != '(') {
      if (raw->kind != '\n') push_input(&result, raw, raw_flags);
      raw = name;
      raw_flags = flags;
      return 0;
    }
    read_arguments(name, macro, arguments);
  }
  flags = substitute(macro, arguments, &result, flags);
  name->is_expanding = 1;
  push_input(&result, name, ENDS_EXPANSION | flags);
  return 1;
}

/* Reads into `raw` the next token that is not a macro to be replaced. */
void read_expanded(void) {
  if (!pending && !invocation_depth) expansion_token_count = 0;
  read_raw();
  while (raw->macro && !(raw_flags & NEVER_EXPAND)) {
    descend();
    invocation_depth++;
    int replaced = expand();
    invocation_depth--;
    nesting--;
    if (!replaced) return;
    read_raw();
    if (!pending && !invocation_depth) expansion_token_count = 0;
  }
}

/* parameters: [ name { ',' name } ] [ [ ',' ] '...' ] ')' */
void read_parameters(struct Macro *macro, struct Name **parameters) {
  scan();
  while (raw->kind != ')' || macro->parameter_count) {
    if (raw->kind == ELLIPSIS) {
      macro->kind = VARIADIC;
      raw = name_for("__VA_ARGS__");
    }
    if (!is_identifier(raw)) fail_about("expected a parameter, found ", raw->text);
    if (macro->parameter_count == ARGUMENT_LIMIT) fail("too many parameters");
    parameters[macro->parameter_count++] = raw;
    scan();
    if (raw->kind == ')') return;
    if (raw->kind != ',' || macro->kind == VARIADIC) fail_about("expected ), found ", raw->text);
    scan();
  }
}

struct Name *scan_macro_name(void) {
  scan();
  if (!is_identifier(raw)) fail_about("expected a macro name, found ", raw->text);
  return raw;
}

/* Reads what follows #define. */
void define_macro(void) {
  struct Name *parameters[ARGUMENT_LIMIT];
  struct Macro *macro = new_macro(scan_macro_name(), OBJECT_LIKE);
  if (*cursor == '(') {
    cursor++;
    macro->kind = FUNCTION_LIKE;
    read_parameters(macro, parameters);
  }
  for (scan(); raw->kind != '\n' && raw->kind != END_OF_FILE; scan()) {
    struct Token *item = &list_tokens[body_token_count++];
    link_token(&macro->body, item, raw, raw_flags);
    item->parameter = macro->parameter_count - 1;
    while (item->parameter >= 0 && parameters[item->parameter] != raw) item->parameter--;
  }
  for (struct Token *item = macro->body.first; item; item = item->next) {
    int kind = item->name->kind;
    if (kind == PASTE && (item == macro->body.first || !item->next)) fail("## needs two operands");
    if (kind == '#' && macro->kind != OBJECT_LIKE && (!item->next || item->next->parameter < 0))
      fail("# needs a parameter");
  }
}
