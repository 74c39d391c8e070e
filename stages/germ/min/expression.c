/* Expressions. Each function parses one and leaves it as the operand.
   Arguments are pushed from left to right, and the callee removes them. */

void parse_expression(int lowest_precedence);

void parse_value(void) {
  parse_expression(CONDITIONAL);
  load(EAX);
}

void emit_call(struct Name *function) {
  if (function->offset) jump_back(CALL, function->offset);
  else function->waiting_calls = jump_forward(CALL, function->waiting_calls);
}

/* call: name '(' [ expression { ',' expression } ] ')' */
void parse_call(struct Name *function) {
  int count = 0;
  expect('(');
  while (token != ')') {
    if (count++) expect(',');
    parse_value();
    emit(PUSH + EAX);
  }
  if (count != function->parameter_count)
    fail_about("wrong number of arguments for ", function->spelling);
  emit_call(function);
  set_operand(IN_EAX, 0, function->type);
}

/* primary: name | call | number | string | '(' expression ')' */
void parse_primary(void) {
  if (token == NAME) {
    struct Name *name = token_name;
    set_operand(name->place, name->offset, name->type);
    if (!operand_place) fail_about("undeclared, or outside the subset: ", name->spelling);
    if (operand_place == FUNCTION) {
      next_token();
      parse_call(name);
    }
  } else if (token == NUMBER) {
    set_operand(CONSTANT, token_number, int_type);
  } else if (token == STRING) {
    int over = jump_forward(JMP, 0);
    set_operand(CONSTANT, CODE_ADDRESS + code_size, pointer_to(char_type));
    for (char *at = token_text; at <= text_end; at++) emit(*at);
    land(over);
  } else {
    if (!accept('(')) fail("expected an expression of the subset");
    parse_expression(CONDITIONAL);
    expect(')');
    return;
  }
  next_token();
}

/* Parses the right operand and applies the operator. */
void parse_operation(int operator, int lowest_precedence) {
  load(EAX);
  struct Type *left = operand_type;
  emit(PUSH + EAX);
  int start = code_size;
  parse_expression(lowest_precedence);
  int is_untouched = code_size == start;
  if (is_untouched) code_size -= 1; /* eax still holds it, so take the push back */
  load(ECX);
  if (!is_untouched) emit(POP + EAX);
  apply(operator, left, operand_type);
}

void select_member(void) {
  struct Member *member = operand_type->members;
  next_token();
  struct Name *name = expect_name();
  for (; member; member = member->next)
    if (member->name == name) break;
  if (!member) fail_about("no such member: ", name->spelling);
  operand_offset += member->offset;
  operand_type = member->type;
}

void parse_increment(void) {
  int step = 1;
  require_object();
  if (operand_type->kind < INT) fail("only an int or a pointer can be stepped");
  if (operand_type->target) step = size_of(operand_type->target);
  if (token == DECREMENT) step = -step;
  load(ECX);
  emit_access(ADD_TO, 0);
  emit_word(step);
  emit(MOV_EAX_ECX);
  operand_place = IN_EAX;
  next_token();
}

/* postfix: primary { '[' expression ']' | ( '.' | '->' ) name | '++' | '--' } */
void parse_postfix(void) {
  parse_primary();
  while (1) {
    if (token == ARROW) {
      dereference();
      select_member();
    } else if (token == '[') {
      next_token();
      parse_operation('+', CONDITIONAL);
      dereference();
      expect(']');
    } else if (token == '.') {
      select_member();
    } else if (token == INCREMENT || token == DECREMENT) {
      parse_increment();
    } else {
      return;
    }
  }
}

/* unary: { '*' | '&' | '!' | '-' | '~' } postfix */
void parse_unary(void) {
  int operator = token;
  if (token != '*' && token != '&' && token != '!' && token != '-' && token != '~') {
    parse_postfix();
    return;
  }
  next_token();
  parse_unary();
  if (operator == '*') {
    dereference();
  } else if (operator == '&') {
    require_object();
    emit_access(LEA, EAX);
    set_operand(IN_EAX, 0, pointer_to(operand_type));
  } else if (operator == '!') {
    test();
    operand_offset = IF_EQUAL;
  } else if (operator == '-' && operand_place == CONSTANT) {
    operand_offset = -operand_offset;
  } else {
    load(EAX);
    if (operator == '-') emit(NEG_EAX);
    else emit(NOT_EAX);
    operand_place = IN_EAX;
  }
}

void parse_conditional_arms(void) {
  int otherwise = jump_if_false();
  parse_value();
  struct Type *first = operand_type;
  int done = jump_forward(JMP, 0);
  land(otherwise);
  expect(':');
  parse_value();
  land(done);
  if (first->target) operand_type = first; /* the other may be 0 */
  set_operand(IN_EAX, 0, operand_type);
}

/* expression: unary { operator expression | '?' expression ':' expression } */
void parse_expression(int lowest_precedence) {
  parse_unary();
  while (precedence[token] >= lowest_precedence) {
    int operator = token;
    int level = precedence[operator];
    next_token();
    if (level > LOGICAL_AND) {
      parse_operation(operator, level + 1);
    } else if (level == CONDITIONAL) {
      parse_conditional_arms();
    } else {
      test();
      int decided = jump_forward(JUMP_IF + encoding[operator], 0);
      parse_expression(level + 1);
      test();
      land(decided);
    }
  }
}

/* constant: unary [ '+' constant ] */
int parse_constant(void) {
  parse_unary();
  int value = operand_offset;
  if (operand_place != CONSTANT || operand_type != int_type) fail("expected a constant");
  if (accept('+')) value += parse_constant();
  return value;
}

/* assignment: ( '=' | '+=' | '-=' | ... ) expression, after its target */
void parse_assignment(void) {
  int operator = token - WITH_EQUALS;
  enum Place place = operand_place;
  int offset = operand_offset;
  struct Type *type = operand_type;
  require_object();
  if (place == AT_EAX) emit(PUSH + EAX);
  next_token();
  parse_expression(CONDITIONAL);
  if (operator > 0) load(ECX);
  else load(EAX);
  if (place == AT_EAX) {
    emit(POP + EBX);
    place = AT_EBX;
  }
  if (operator > 0) {
    if (precedence[operator] < BIT_OR) fail("expected an assignment operator");
    struct Type *right = operand_type;
    set_operand(place, offset, type);
    load(EAX);
    apply(operator, type, right);
  }
  set_operand(place, offset, type);
  store();
}

/* effect: expression [ assignment ] */
void parse_effect(void) {
  parse_expression(CONDITIONAL);
  if (token == '=' || token > WITH_EQUALS) parse_assignment();
}
