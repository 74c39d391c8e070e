/* Parses expressions into trees. */

struct Name *function_name; /* of the function being compiled */

int starts_declaration(void);
struct Type *parse_type_name(void);
struct Node *parse_unary(void);
struct Node *parse_assignment(void);
struct Node *parse_expression(void);

struct Node *named_value(struct Name *name) {
  struct Symbol *symbol = name->symbol;
  if (!symbol) {
    if (function_name && same_text(name->text, "__func__")) return string_of(function_name);
    refuse_if_reserved();
    fail_about("undeclared: ", name->text);
  }
  if (symbol->meaning == GLOBAL) return contents(fixed_address(symbol->object), symbol->type);
  if (symbol->meaning == ENUMERATOR) return constant(symbol->value, symbol->type);
  if (symbol->meaning != LOCAL) fail_expecting("an expression");
  if (!symbol->value) refuse("a local array of unknown size in its own initializer");
  return local_variable(symbol->value, symbol->type);
}

/* primary: name | number | character | string
   Parentheses are read by parse_unary, which tells them from casts. */
struct Node *parse_primary(void) {
  struct Node *node = 0;
  if (token == NAME) node = named_value(token_name);
  else if (token == NUMBER) node = number_literal();
  else if (token == CHARACTER) node = character_literal();
  else if (token == STRING) return parse_string();
  else fail_expecting("an expression");
  next_token();
  return node;
}

/* Looks inside members that have no name, too. Returns 0 if there is none. */
struct Node *find_member(struct Node *whole, struct Name *name) {
  for (struct Member *member = whole->type->members; member; member = member->next) {
    if (member->name == name) return part_of(whole, member->offset, member->type, member);
    if (!member->name) {
      struct Node *inner = find_member(part_of(whole, member->offset, member->type, 0), name);
      if (inner) return inner;
    }
  }
  return 0;
}

struct Node *parse_member(struct Node *whole) {
  if (whole->type->kind != RECORD) fail("expected a struct or union");
  struct Node *member = find_member(whole, token_name);
  if (!member) fail_about("no such member: ", token_name->text);
  next_token();
  return member;
}

/* arguments: [ assignment { ',' assignment } ] ')' */
struct Node *parse_call(struct Node *function) {
  function = value_of(function);
  struct Type *type = function->type->target;
  if (!type || type->kind != FUNCTION) fail("expected a function");
  struct Member *parameter = type->members;
  struct Node *arguments = 0;
  while (token != ')') {
    if (arguments) expect(',');
    struct Node *argument = value_of(parse_assignment());
    struct Type *passed = argument->type == float_type ? double_type : promoted(argument->type);
    if (parameter) {
      passed = parameter->type;
      parameter = parameter->next;
    } else if (type->parameters == FIXED) {
      fail("too many arguments");
    }
    arguments = new_node(ARGUMENT, 0, convert(argument, passed), arguments);
  }
  if (parameter) fail("too few arguments");
  next_token();
  return call(function, arguments, type->target);
}

/* postfix: { '[' expression ']' | '(' arguments | ( '.' | '->' ) name | '++' | '--' } */
struct Node *parse_postfix(struct Node *node) {
  while (1) {
    int operator = token;
    if (operator == ARROW || operator == '.') {
      next_token();
      node = parse_member(operator == ARROW ? dereference(node) : node);
    } else if (operator == '(') {
      next_token();
      node = parse_call(node);
    } else if (operator == '[') {
      next_token();
      node = dereference(binary('+', node, parse_expression()));
      expect(']');
    } else if (operator == INCREMENT || operator == DECREMENT) {
      node = update_after(operator - DOUBLED, node);
      next_token();
    } else {
      return node;
    }
  }
}

/* The opening parenthesis has been read. */
struct Type *parse_cast_type(void) {
  struct Type *type = parse_type_name();
  expect(')');
  if (token == '{') refuse("a compound literal");
  return type;
}

/* The opening parenthesis has been read. */
struct Node *parse_parenthesized(void) {
  if (token == '{') refuse("a statement expression");
  struct Node *node = parse_expression();
  expect(')');
  return parse_postfix(node);
}

struct Node *parse_sizeof(void) {
  struct Type *type;
  if (!accept('(')) type = parse_unary()->type;
  else if (starts_declaration()) type = parse_cast_type();
  else type = parse_parenthesized()->type;
  return constant(size_of(type), unsigned_type);
}

int is_prefix(int kind) {
  return kind == '(' || kind == '*' || kind == '&' || kind == '!' || kind == '-' || kind == '+' ||
         kind == '~' || kind == INCREMENT || kind == DECREMENT || kind == SIZEOF;
}

/* What follows a prefix operator or an opening parenthesis. */
struct Node *parse_after_prefix(int operator) {
  if (operator == SIZEOF) return parse_sizeof();
  if (operator == '(') {
    if (!starts_declaration()) return parse_parenthesized();
    struct Type *type = parse_cast_type();
    return convert(value_of(parse_unary()), type);
  }
  struct Node *operand = parse_unary();
  if (operator == '*') return dereference(operand);
  if (operator == '!') return logical_not(operand);
  if (operator > DOUBLED) return update(operator - DOUBLED, operand, constant(1, int_type));
  if (operator != '&') return unary(operator, operand);
  if (operand->operation != CONTENTS) fail("this has no address");
  return address_of(operand, pointer_to(operand->type));
}

/* unary: { prefix-operator | '(' type-name ')' } primary postfix */
struct Node *parse_unary(void) {
  int operator = token;
  if (token == NAME || !is_prefix(operator)) return parse_postfix(parse_primary());
  descend();
  next_token();
  struct Node *node = parse_after_prefix(operator);
  nesting--;
  return node;
}

/* binary: unary { operator binary | '?' expression ':' binary } */
struct Node *parse_binary(int lowest_precedence) {
  struct Node *node = parse_unary();
  while (precedence[token] >= lowest_precedence) {
    int operator = token;
    descend();
    next_token();
    if (operator == '?') {
      struct Node *one = parse_expression();
      expect(':');
      node = conditional(node, one, parse_binary(CONDITIONAL));
    } else {
      node = binary(operator, node, parse_binary(precedence[operator] + 1));
    }
    nesting--;
  }
  return node;
}

/* assignment: binary [ ( '=' | '+=' | '-=' | ... ) assignment ] */
struct Node *parse_assignment(void) {
  descend();
  struct Node *node = parse_binary(CONDITIONAL);
  int operator = token - WITH_EQUALS;
  if (token == '=' || operator > 0) {
    next_token();
    struct Node *value = parse_assignment();
    node = operator > 0 ? update(operator, node, value) : assign(node, value);
  }
  nesting--;
  return node;
}

/* expression: assignment { ',' assignment } */
struct Node *parse_expression(void) {
  struct Node *node = parse_assignment();
  while (accept(',')) node = sequence(node, value_of(parse_assignment()));
  return node;
}

struct Node *parse_constant(void) {
  struct Node *node = parse_binary(CONDITIONAL);
  if (node->operation != CONSTANT || node->type->kind != INTEGER)
    fail("expected an integer constant");
  return node;
}

/* The value of a size or width, which is a constant from 0 to the limit. */
int count_in(struct Node *node, int limit) {
  if (node->value.high || node->value.low < 0 || node->value.low > limit)
    fail("the size is out of range");
  return node->value.low;
}

/* The parser may be in the middle of an expression, waiting for a token. */
int parse_directive_condition(void) {
  int outer_node_count = node_count;
  in_directive = 1;
  next_token();
  int holds = !is_zero(parse_constant());
  if (token != '\n') fail_expecting("the end of the line");
  in_directive = 0;
  node_count = outer_node_count;
  return holds;
}
