/* Builds the nodes of C's operators: checks and converts the operands, folds
   constants, and reduces each operator to the few that generate.c knows. */

int is_comparison(int operator) {
  return precedence[operator] == EQUALITY || precedence[operator] == ORDER;
}

struct Node *logical_not(struct Node *operand) {
  operand = truth_of(operand);
  if (operand->operation == CONSTANT) return constant(is_zero(operand), int_type);
  return new_node('!', int_type, operand, 0);
}

/* && and || */
struct Node *logical(int operator, struct Node *left, struct Node *right) {
  left = truth_of(left);
  right = truth_of(right);
  if (left->operation == CONSTANT) {
    if (is_zero(left) == (operator == AND_AND)) return left;
    if (right->operation == CONSTANT) return right;
  }
  return new_node(operator, int_type, left, right);
}

char *helper_action(int operator) {
  if (operator == '+') return "add";
  if (operator == '-') return "sub";
  if (operator == '*') return "mul";
  if (operator == '/') return "div";
  if (operator == '%') return "rem";
  if (operator == '&') return "and";
  if (operator == '|') return "or";
  if (operator == '^') return "xor";
  if (operator == SHIFT_LEFT) return "shl";
  if (operator == SHIFT_RIGHT) return "shr";
  if (operator == '<') return "less";
  return operator == LESS_EQUAL ? "less_equal" : "equal";
}

struct Node *wide_binary(int operator, struct Node *left, struct Node *right) {
  struct Type *type = left->type;
  if (operator == NOT_EQUAL) return logical_not(wide_binary(EQUAL, left, right));
  if (operator == '>') return wide_binary('<', right, left);
  if (operator == GREATER_EQUAL) return wide_binary(LESS_EQUAL, right, left);
  if (operator == LESS_EQUAL && type->kind == INTEGER)
    return logical_not(wide_binary('<', right, left));
  int sign_matters = operator == '/' || operator == '%' || operator == SHIFT_RIGHT ||
                     operator == '<';
  draft_helper(type, sign_matters, helper_action(operator));
  return call_helper(left, right, is_comparison(operator) ? int_type : type);
}

/* Both operands have the type that the operation is done in, except for the
   count of a shift. */
struct Node *arithmetic(int operator, struct Node *left, struct Node *right) {
  struct Type *type = is_comparison(operator) ? int_type : left->type;
  if (right->operation == CONSTANT) {
    struct Integer a;
    struct Integer b;
    set_integer(&b, right->value.low, right->value.high);
    if (left->operation == CONSTANT && !(is_zero(right) && (operator == '/' || operator == '%'))) {
      set_integer(&a, left->value.low, left->value.high);
      compute(operator, &a, &b, left->type->is_unsigned);
      return wide_constant(&a, type);
    }
    if (is_address(left) && (operator == '+' || operator == '-')) {
      set_integer(&a, left->offset, 0);
      compute(operator, &a, &b, 0);
      left = retyped(left, type);
      left->offset = a.low;
      return left;
    }
  }
  if (left->type->in_memory) return wide_binary(operator, left, right);
  return new_node(operator, type, left, right);
}

/* Arithmetic on void * counts bytes, as in GNU C. */
struct Node *step_of(struct Type *pointer) {
  return constant(pointer->target == void_type ? 1 : size_of(pointer->target), int_type);
}

/* At least one operand is a pointer. */
struct Node *pointer_binary(int operator, struct Node *left, struct Node *right) {
  if (is_comparison(operator))
    return arithmetic(operator, convert(left, unsigned_type), convert(right, unsigned_type));
  if (operator == '+' && left->type->kind == INTEGER) return pointer_binary('+', right, left);
  int adds_integer = operator == '+' && right->type->kind == INTEGER;
  if (left->type->kind != POINTER || (operator != '-' && !adds_integer))
    fail("this operator does not apply to a pointer");
  struct Node *step = step_of(left->type);
  if (right->type->kind == POINTER) {
    struct Node *bytes = arithmetic('-', convert(left, int_type), convert(right, int_type));
    return step->value.low == 1 ? bytes : arithmetic('/', bytes, step);
  }
  right = convert(right, int_type);
  return arithmetic(operator, left, step->value.low == 1 ? right : arithmetic('*', right, step));
}

struct Node *binary(int operator, struct Node *left, struct Node *right) {
  int level = precedence[operator];
  if (level <= LOGICAL_AND) return logical(operator, left, right);
  left = value_of(left);
  right = value_of(right);
  enum Kind left_kind = left->type->kind;
  enum Kind right_kind = right->type->kind;
  if (left_kind != INTEGER || right_kind != INTEGER) {
    if (left_kind > POINTER || right_kind > POINTER)
      fail("an operand is not a number or a pointer");
    if (left_kind != FLOATING && right_kind != FLOATING)
      return pointer_binary(operator, left, right);
    int needs_integers = level <= BIT_AND || level == SHIFT || operator == '%';
    if (left_kind == POINTER || right_kind == POINTER || needs_integers)
      fail("this operator does not apply to a floating value");
  }
  if (level == SHIFT)
    return arithmetic(operator, convert(left, promoted(left->type)), convert(right, int_type));
  struct Type *type = common_type(left->type, right->type);
  return arithmetic(operator, convert(left, type), convert(right, type));
}

/* + - and ~ */
struct Node *unary(int operator, struct Node *operand) {
  operand = value_of(operand);
  if (operand->type->kind > FLOATING) fail("expected a number");
  if (operator == '+') return convert(operand, promoted(operand->type));
  if (operator == '~') return binary('^', operand, constant(-1, int_type));
  if (operand->type->kind == INTEGER) return binary('-', constant(0, int_type), operand);
  draft_helper(operand->type, 0, "neg");
  return call_helper(operand, 0, operand->type);
}

struct Node *dereference(struct Node *pointer) {
  pointer = value_of(pointer);
  if (pointer->type->kind != POINTER) fail("expected a pointer");
  return contents(pointer, pointer->type->target);
}

/* `first` may be 0. */
struct Node *sequence(struct Node *first, struct Node *second) {
  return first ? new_node(',', second->type, first, second) : second;
}

struct Type *type_of_arms(struct Node *one, struct Node *other) {
  struct Type *a = one->type;
  struct Type *b = other->type;
  if (a->kind <= FLOATING && b->kind <= FLOATING) return common_type(a, b);
  if (a == void_type || b == void_type) return void_type;
  if (a->kind != POINTER) return b;
  if (b->kind != POINTER || (b->target == void_type && is_zero(other))) return a;
  if (a->target == void_type) return is_zero(one) ? b : a;
  return b;
}

struct Node *conditional(struct Node *condition, struct Node *one, struct Node *other) {
  condition = truth_of(condition);
  one = value_of(one);
  other = value_of(other);
  struct Type *type = type_of_arms(one, other);
  one = convert(one, type);
  other = convert(other, type);
  if (condition->operation == CONSTANT) return is_zero(condition) ? other : one;
  return new_node('?', type, condition, new_node(':', type, one, other));
}

/* Returns an object that can be named twice with no effect done twice. What
   must run first, if anything, is stored through `setup`. */
struct Node *stabilized(struct Node *target, struct Node **setup) {
  struct Node *whole = target->operation == BIT_FIELD ? target->left : target;
  *setup = 0;
  if (whole->operation != CONTENTS || is_address(whole->left)) return target;
  struct Node *pointer = temporary(int_type);
  *setup = new_node('=', int_type, pointer, retyped(whole->left, int_type));
  struct Member *field = whole == target ? 0 : target->field;
  return part_of(contents(pointer, whole->type), 0, whole->type, field);
}

/* The low `width` bits, for a width of 1 to 32. */
int low_bits(int width) {
  return width == 32 ? -1 : 0x7fffffff >> (31 - width);
}

struct Node *assign(struct Node *target, struct Node *value) {
  if (target->operation == BIT_FIELD) {
    struct Node *setup;
    struct Member *field = target->field;
    struct Node *unit = stabilized(target, &setup)->left;
    struct Node *shift = constant(field->first_bit, int_type);
    struct Node *mask = binary(SHIFT_LEFT, constant(low_bits(field->width), int_type), shift);
    value = binary(SHIFT_LEFT, convert(value_of(value), field->type), shift);
    value = binary('|', binary('&', value, mask), binary('&', unit, unary('~', mask)));
    return sequence(setup, extract_field(assign(unit, value), field));
  }
  if (target->operation != CONTENTS || target->type->kind > RECORD)
    fail("this cannot be assigned to");
  size_of(target->type);
  return new_node('=', target->type, target, convert(value_of(value), target->type));
}

/* += and its kin, and ++ and -- before the operand. The value is computed
   first: no call may come between reading and writing the target. */
struct Node *update(int operator, struct Node *target, struct Node *value) {
  struct Node *setup;
  target = stabilized(target, &setup);
  if (!is_simple(value)) {
    struct Node *saved = temporary(value->type);
    setup = sequence(setup, assign(saved, value));
    value = saved;
  }
  return sequence(setup, assign(target, binary(operator, target, value)));
}

/* ++ and -- after the operand. */
struct Node *update_after(int operator, struct Node *target) {
  struct Node *setup;
  target = stabilized(target, &setup);
  struct Node *old = temporary(target->type);
  setup = sequence(setup, assign(old, target));
  setup = sequence(setup, assign(target, binary(operator, old, constant(1, int_type))));
  return sequence(setup, old);
}
