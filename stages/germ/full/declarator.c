/* Declarators. Read outward from the name, one is a series of steps, such as
   "array of, pointer to". They are stacked, then applied last to first. */

enum { STEP_LIMIT = 1024 };

struct Step {
  enum Kind kind;
  int length;            /* of an array */
  struct Type *function; /* all but its result */
};

struct Step steps[STEP_LIMIT];
int step_count;

struct Step *add_step(enum Kind kind) {
  if (step_count == STEP_LIMIT) fail("the declarator is too long");
  steps[step_count].kind = kind;
  return &steps[step_count++];
}

void skip_qualifiers(struct Declaration *declaration) {
  while (token >= CONST && token <= ATTRIBUTE) {
    if (token == ATTRIBUTE) declaration->is_weak |= parse_attributes();
    else next_token();
  }
}

/* parameters: [ 'void' | parameter { ',' parameter } [ ',' '...' ] ] ')' */
void parse_parameters(void) {
  struct Type *function = new_type(FUNCTION, -1);
  struct Member **link = &function->members;
  struct Declaration declaration;
  add_step(FUNCTION)->function = function;
  if (accept(')')) return;
  if (token == NAME && !is_type_name() && (peek() == ',' || peek() == ')'))
    refuse("a K&R parameter list");
  int outer_scope = enter_scope();
  function->parameters = FIXED;
  while (function->parameters == FIXED) {
    parse_specifiers(&declaration);
    struct Type *type = parse_declarator(&declaration);
    if (type == void_type && !function->members && !declaration.name) break;
    if (type->kind == ARRAY) type = pointer_to(type->target);
    if (type->kind == FUNCTION) type = pointer_to(type);
    /* Later parameters see it, but its offset is set only for a body. */
    if (declaration.name) declare(declaration.name, LOCAL, type)->value = 1;
    link = &new_member(link, declaration.name, type)->next;
    if (!accept(',')) break;
    if (accept(ELLIPSIS)) function->parameters = AND_MORE;
  }
  leave_scope(outer_scope);
  expect(')');
}

/* length: [ constant ] ']' */
void parse_length(void) {
  int length = -1;
  if (token != ']') {
    struct Node *node = parse_assignment();
    if (node->operation != CONSTANT) refuse("an array whose length is not constant");
    length = count_in(node, MEMORY_LIMIT);
  }
  add_step(ARRAY)->length = length;
  expect(']');
}

/* declarator: { '*' } [ name | '(' declarator ')' ] { '[' length | '(' parameters } */
void parse_steps(struct Declaration *declaration) {
  int pointers = 0;
  descend();
  for (skip_qualifiers(declaration); accept('*'); skip_qualifiers(declaration)) pointers++;
  if (token == NAME) {
    declaration->name = expect_name();
  } else if (accept('(')) {
    if (token == ')' || (starts_declaration() && token != ATTRIBUTE)) {
      parse_parameters();
    } else {
      parse_steps(declaration);
      expect(')');
    }
  }
  while (token == '[' || token == '(') {
    if (accept('[')) parse_length();
    else if (accept('(')) parse_parameters();
  }
  for (; pointers; pointers--) add_step(POINTER);
  nesting--;
}

struct Type *parse_declarator(struct Declaration *declaration) {
  struct Type *type = declaration->base;
  int outer_step_count = step_count;
  declaration->name = 0;
  parse_steps(declaration);
  for (; step_count > outer_step_count; step_count--) {
    struct Step *step = &steps[step_count - 1];
    if (step->kind == POINTER) {
      type = pointer_to(type);
    } else if (step->kind == ARRAY) {
      type = array_of(type, step->length);
    } else {
      if (type->kind == ARRAY || type->kind == FUNCTION) fail("a function cannot return this type");
      step->function->target = type;
      type = step->function;
    }
  }
  declaration->is_weak |= parse_attributes();
  return type;
}

/* type-name: specifiers declarator, with no name in it */
struct Type *parse_type_name(void) {
  struct Declaration declaration;
  parse_specifiers(&declaration);
  struct Type *type = parse_declarator(&declaration);
  if (declaration.name) fail_about("a name does not belong here: ", declaration.name->text);
  return type;
}
