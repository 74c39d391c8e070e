/* What identifiers and tags mean in the open scopes, and the stack frame. */

enum { SYMBOL_LIMIT = 0x80000 };

enum Meaning { LOCAL, GLOBAL, ENUMERATOR, TYPE_NAME, TAG };

struct Symbol {
  struct Name *name;
  enum Meaning meaning;
  struct Type *type;
  int value;             /* an enumerator's, a local's offset, or a tag's keyword */
  struct Object *object; /* of a global */
  struct Symbol *hidden; /* the same name in an outer scope */
};

struct Symbol symbols[SYMBOL_LIMIT]; /* a stack */
int symbol_count;
int scope_start;

int frame_size;

int is_in_this_scope(struct Symbol *symbol) {
  return symbol && symbol >= symbols + scope_start;
}

struct Symbol *declare(struct Name *name, enum Meaning meaning, struct Type *type) {
  struct Symbol **visible = meaning == TAG ? &name->tag : &name->symbol;
  if (is_in_this_scope(*visible)) fail_about("already declared: ", name->text);
  if (symbol_count == SYMBOL_LIMIT) fail("too many declarations");
  struct Symbol *symbol = &symbols[symbol_count++];
  symbol->name = name;
  symbol->meaning = meaning;
  symbol->type = type;
  symbol->value = 0;
  symbol->hidden = *visible;
  *visible = symbol;
  return symbol;
}

/* Returns what leave_scope needs. */
int enter_scope(void) {
  int outer_start = scope_start;
  scope_start = symbol_count;
  return outer_start;
}

void leave_scope(int outer_start) {
  for (; symbol_count > scope_start; symbol_count--) {
    struct Symbol *symbol = &symbols[symbol_count - 1];
    if (symbol->meaning == TAG) symbol->name->tag = symbol->hidden;
    else symbol->name->symbol = symbol->hidden;
  }
  scope_start = outer_start;
}

/* Returns an offset from ebp. Each temporary has a place of its own, just as
   each local has, so no expression leaves the stack pointer moved. */
int allocate_in_frame(struct Type *type) {
  frame_size = align_to(frame_size + (size_of(type) ? type->size : 1), 4);
  return -frame_size;
}
