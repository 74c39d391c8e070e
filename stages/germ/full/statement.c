/* Statements and function bodies. Code is emitted as they are read. */

enum { LABEL_LIMIT = 0x10000, CASE_LIMIT = 0x20000 };
enum { RESULT_POINTER = 8 }; /* from ebp, for a result in memory */

struct Label {
  struct Name *name;
  int position; /* 0 until it is reached */
  int jumps;
  int first_line;
};

struct Case {
  struct Integer value;
  int position;
};

struct Switch {
  struct Type *type;
  int start; /* its position, which tells it from all others */
  int default_position;
};

struct Label labels[LABEL_LIMIT];
int label_count;
struct Case cases[CASE_LIMIT]; /* of the open switches, as a stack */
int case_count;

struct Type *result_type;
struct Switch *current_switch;
int *breaks; /* the chains that `break` and `continue` join, or 0 */
int *continues;

void parse_statement(void);

/* Returns the jumps that are taken when the condition's truth is `when`. */
int parse_condition(int when) {
  expect('(');
  int jumps = generate_branch(truth_of(parse_expression()), when, 0);
  expect(')');
  return jumps;
}

/* Makes an earlier instruction the target of every jump in the chain. */
void land_at(int chain, int target) {
  int end = code_size;
  code_size = target;
  land(chain);
  code_size = end;
}

/* if: 'if' '(' expression ')' statement [ 'else' statement ]
   A chain of `else if` is a loop here, so it may be of any length. */
void parse_if(void) {
  int done = 0;
  int has_else = 1;
  while (has_else && accept(IF)) {
    int skip = parse_condition(0);
    parse_statement();
    has_else = accept(ELSE);
    if (has_else) done = jump_forward(JMP, done);
    land(skip);
  }
  if (has_else) parse_statement();
  land(done);
}

/* `exits` and `repeats` are the chains for `break` and `continue`. */
void parse_body(int *exits, int *repeats) {
  int *outer_breaks = breaks;
  int *outer_continues = continues;
  breaks = exits;
  continues = repeats;
  parse_statement();
  breaks = outer_breaks;
  continues = outer_continues;
}

void parse_loop_body(int start, int exits) {
  int repeats = 0;
  parse_body(&exits, &repeats);
  land_at(jump_forward(JMP, repeats), start);
  land(exits);
}

/* do: 'do' statement 'while' '(' expression ')' ';' */
void parse_do(void) {
  int start = code_size;
  int exits = 0;
  int repeats = 0;
  parse_body(&exits, &repeats);
  land(repeats);
  if (!accept(WHILE)) fail_expecting("while");
  land_at(parse_condition(1), start);
  land(exits);
  expect(';');
}

void parse_optional_expression(int closer) {
  if (token != closer) generate(parse_expression());
  expect(closer);
}

/* for: 'for' '(' ( declaration | [ expression ] ';' ) [ expression ] ';' [ expression ] ')'
        statement
   The last expression is compiled before the body, which jumps back to it. */
void parse_for(void) {
  int outer_scope = enter_scope();
  expect('(');
  if (starts_declaration()) parse_declaration();
  else parse_optional_expression(';');
  int condition = code_size;
  int exits = token == ';' ? 0 : generate_branch(truth_of(parse_expression()), 0, 0);
  expect(';');
  int body = jump_forward(JMP, 0);
  int step = code_size;
  parse_optional_expression(')');
  jump_back(JMP, condition);
  land(body);
  parse_loop_body(step, exits);
  leave_scope(outer_scope);
}

/* The value is in eax, and its upper word, if it has one, in edx. */
void emit_dispatch(struct Case *entry, int is_wide) {
  int differs = 0;
  if (is_wide) {
    emit_with_word(MOV_CONSTANT + ECX, entry->value.high);
    emit_registers(COMPARE, EDX, ECX);
    differs = jump_forward(JUMP_IF + IF_NOT_EQUAL, 0);
  }
  emit_with_word(CMP_EAX_WITH, entry->value.low);
  jump_back(JUMP_IF + IF_EQUAL, entry->position);
  land(differs);
}

/* switch: 'switch' '(' expression ')' statement
   The comparisons follow the body, when all cases are known. */
void parse_switch(void) {
  struct Switch *outer_switch = current_switch;
  struct Switch this_switch;
  int first_case = case_count;
  int exits = 0;
  expect('(');
  struct Node *value = value_of(parse_expression());
  if (value->type->kind != INTEGER) fail("expected an integer");
  generate(value);
  expect(')');
  this_switch.type = promoted(value->type);
  this_switch.start = jump_forward(JMP, 0);
  this_switch.default_position = 0;
  current_switch = &this_switch;
  parse_body(&exits, continues);
  current_switch = outer_switch;

  exits = jump_forward(JMP, exits);
  land(this_switch.start);
  if (this_switch.type->in_memory) {
    emit_based(LOAD, EDX, EAX, 4);
    emit_based(LOAD, EAX, EAX, 0);
  }
  for (int i = first_case; i < case_count; i++)
    emit_dispatch(&cases[i], this_switch.type->in_memory);
  case_count = first_case;
  if (this_switch.default_position) jump_back(JMP, this_switch.default_position);
  land(exits);
}

/* Switch and value together are interned, which finds a repeat at once. */
void add_case(struct Node *value) {
  char key[12];
  store_word(key, current_switch->start);
  store_word(key + 4, value->value.low);
  store_word(key + 8, value->value.high);
  if (intern(key, 12)->is_case++) fail("the switch has this case already");
  if (case_count == CASE_LIMIT) fail("too many cases");
  set_integer(&cases[case_count].value, value->value.low, value->value.high);
  cases[case_count++].position = code_size;
}

struct Label *parse_label_name(void) {
  struct Name *name = expect_name();
  if (!name->label) {
    if (label_count == LABEL_LIMIT) fail("too many labels");
    name->label = &labels[label_count++];
    name->label->name = name;
    name->label->position = 0;
    name->label->jumps = 0;
    name->label->first_line = line;
  }
  return name->label;
}

/* labels: { ( name | 'case' constant | 'default' ) ':' } */
void parse_labels(void) {
  while (token == CASE || token == DEFAULT || (token == NAME && peek() == ':')) {
    if (token == NAME) {
      struct Label *label = parse_label_name();
      if (label->position) fail_about("already defined: ", label->name->text);
      label->position = code_size;
    } else if (!current_switch) {
      fail_about("outside a switch: ", token_name->text);
    } else if (accept(CASE)) {
      add_case(convert(parse_constant(), current_switch->type));
      if (token == ELLIPSIS) refuse("a range of cases");
    } else {
      if (current_switch->default_position) fail("the switch has a default already");
      current_switch->default_position = code_size;
      next_token();
    }
    expect(':');
  }
}

void resolve_labels(void) {
  for (struct Label *label = labels; label < labels + label_count; label++) {
    if (!label->position) {
      line = label->first_line;
      fail_about("no such label: ", label->name->text);
    }
    land_at(label->jumps, label->position);
    label->name->label = 0;
  }
  label_count = 0;
}

void emit_return(void) {
  if (result_type->in_memory) emit_based(LOAD, EAX, EBP, RESULT_POINTER);
  emit(LEAVE * 256 + RET);
}

/* jump: ( 'return' [ expression ] | 'goto' name | 'break' | 'continue' ) ';' */
void parse_jump(void) {
  if (accept(RETURN)) {
    if (token != ';') {
      struct Node *value = convert(value_of(parse_expression()), result_type);
      struct Node *result = contents(local_variable(RESULT_POINTER, int_type), result_type);
      generate(result_type->in_memory ? assign(result, value) : value);
    }
    emit_return();
  } else if (accept(GOTO)) {
    struct Label *label = parse_label_name();
    label->jumps = jump_forward(JMP, label->jumps);
  } else {
    int *chain = token == BREAK ? breaks : continues;
    if (!chain) fail_about("outside a loop: ", token_name->text);
    *chain = jump_forward(JMP, *chain);
    next_token();
  }
  expect(';');
}

/* Stops at the closing brace. */
void parse_block_items(void) {
  expect('{');
  while (token != '}') {
    if (starts_declaration() && (token != NAME || peek() != ':')) parse_declaration();
    else parse_statement();
  }
}

void parse_statement(void) {
  descend();
  node_count = 0;
  parse_labels();
  if (token == '{') {
    int outer_scope = enter_scope();
    parse_block_items();
    leave_scope(outer_scope);
    next_token();
  } else if (token < BREAK || token > WHILE || token == SIZEOF) {
    parse_optional_expression(';');
  } else if (token == IF) {
    parse_if();
  } else if (accept(WHILE)) {
    int start = code_size;
    parse_loop_body(start, parse_condition(0));
  } else if (accept(DO)) {
    parse_do();
  } else if (accept(FOR)) {
    parse_for();
  } else if (accept(SWITCH)) {
    parse_switch();
  } else if (token == ELSE) {
    fail_expecting("a statement");
  } else {
    parse_jump();
  }
  nesting--;
}

void parse_function_body(struct Type *type) {
  int outer_scope = enter_scope();
  result_type = type->target;
  int offset = RESULT_POINTER + (result_type->in_memory ? 4 : 0);
  for (struct Member *parameter = type->members; parameter; parameter = parameter->next) {
    if (parameter->name) declare(parameter->name, LOCAL, parameter->type)->value = offset;
    offset = align_to(offset + size_of(parameter->type), 4);
  }
  emit(ENTER_FRAME);
  emit_with_word(SUB_ESP, 0);
  char *frame_size_word = code + code_size - 4;
  frame_size = 0;
  parse_block_items();
  emit(ZERO_EAX); /* the result of main, if it has no return */
  emit_return();
  store_word(frame_size_word, frame_size);
  resolve_labels();
  leave_scope(outer_scope);
  next_token();
}
