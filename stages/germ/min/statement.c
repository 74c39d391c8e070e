/* Statements. Every local has its own place in the function's frame. */

enum { RET_AND_DROP = 0xc2 };

int frame_size;
int parameter_count;
int loop_start; /* where `continue` goes, or 0 outside loops */
int breaks;

void parse_statement(void);

void emit_return(void) {
  emit(LEAVE);
  emit(RET_AND_DROP);
  emit(parameter_count * WORD_SIZE);
  emit(0);
}

/* simple: [ effect | type name array-suffix [ '=' expression ] ] ';' */
void parse_simple_statement(void) {
  if (token >= VOID && token <= ENUM) {
    struct Type *type = parse_type();
    struct Name *name = expect_name();
    type = parse_array_suffix(type);
    frame_size = add_object(frame_size, type);
    declare(name, LOCAL, -frame_size, type);
    set_operand(LOCAL, -frame_size, type);
    if (token == '=') parse_assignment();
  } else if (token != ';') {
    parse_effect();
  }
  expect(';');
}

/* Returns the jump that is taken when the condition is false. */
int parse_condition(void) {
  expect('(');
  parse_expression(CONDITIONAL);
  expect(')');
  return jump_if_false();
}

/* if: 'if' '(' expression ')' statement [ 'else' statement ] */
void parse_if(void) {
  int skip = parse_condition();
  parse_statement();
  if (accept(ELSE)) {
    int done = jump_forward(JMP, 0);
    land(skip);
    parse_statement();
    skip = done;
  }
  land(skip);
}

/* for-header: '(' simple expression ';' effect ')'
   The effect is compiled before the body, which jumps back to it. */
void parse_for_header(void) {
  expect('(');
  parse_simple_statement();
  int condition = code_size;
  parse_expression(CONDITIONAL);
  breaks = jump_if_false();
  expect(';');
  int body = jump_forward(JMP, 0);
  loop_start = code_size;
  parse_effect();
  jump_back(JMP, condition);
  land(body);
  expect(')');
}

/* loop: ( 'while' '(' expression ')' | 'for' for-header ) statement */
void parse_loop(void) {
  int outer_start = loop_start;
  int outer_breaks = breaks;
  struct Name *outer_names = last_declared;
  loop_start = code_size;
  if (accept(FOR)) {
    parse_for_header();
  } else {
    next_token();
    breaks = parse_condition();
  }
  parse_statement();
  jump_back(JMP, loop_start);
  land(breaks);
  loop_start = outer_start;
  breaks = outer_breaks;
  forget_names_after(outer_names);
}

/* block: '{' { statement } '}' */
void parse_block(void) {
  struct Name *outer_names = last_declared;
  expect('{');
  while (token != '}') parse_statement();
  forget_names_after(outer_names);
  next_token();
}

void parse_statement(void) {
  if (token == '{') {
    parse_block();
  } else if (token < BREAK || token > WHILE) {
    parse_simple_statement();
  } else if (accept(IF)) {
    parse_if();
  } else if (accept(RETURN)) {
    if (token != ';') parse_value();
    emit_return();
    expect(';');
  } else if (token == WHILE || token == FOR) {
    parse_loop();
  } else {
    if (!loop_start || token == ELSE) fail_about("misplaced ", token_name->spelling);
    if (token == BREAK) breaks = jump_forward(JMP, breaks);
    else jump_back(JMP, loop_start);
    next_token();
    expect(';');
  }
}
