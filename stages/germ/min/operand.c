/* The operand is the value of the expression just parsed. Code to fetch it is
   emitted only when its use is known, so it can also be assigned to. */

enum { ADD_TO = 0x81, IMUL_ECX_BY = 0x69c9 };

enum Place operand_place;
int operand_offset;
struct Type *operand_type;

void set_operand(enum Place place, int offset, struct Type *type) {
  operand_place = place;
  operand_offset = offset;
  operand_type = type;
}

/* Emits an instruction that works on a register and the operand. */
void emit_access(int instruction, enum Register reg) {
  int start = instruction * BYTE_VALUES + reg * REGISTER_FIELD + operand_place;
  if (operand_place == IN_EAX) {
    emit(start);
  } else if (operand_offset < LOWEST_BYTE || operand_offset > HIGHEST_BYTE) {
    emit_with_word(start, operand_offset);
  } else {
    emit(start - WORD_OFFSET + BYTE_OFFSET);
    emit(operand_offset & BYTE_MASK);
  }
}

/* Copies the operand to a register. An array becomes a pointer. */
void load(enum Register reg) {
  int kind = operand_type->kind;
  if (operand_place == CONSTANT) {
    emit_with_word(MOV_CONSTANT + reg, operand_offset);
  } else if (operand_place == IN_FLAGS) {
    emit((SET_IF + operand_offset) * BYTE_VALUES + IN_EAX);
    emit(LOAD_UNSIGNED_CHAR * BYTE_VALUES + reg * REGISTER_FIELD + IN_EAX);
  } else if (kind > CHAR) {
    if (operand_place != IN_EAX || reg != EAX) emit_access(LOAD, reg);
  } else if (kind == CHAR) {
    emit_access(LOAD_CHAR, reg);
    operand_type = int_type;
  } else if (kind == ARRAY) {
    emit_access(LEA, reg);
    operand_type = pointer_to(operand_type->target);
  } else {
    fail("void and whole structs are not values");
  }
}

void require_object(void) {
  if (operand_place < GLOBAL || operand_place == IN_EAX) fail("expected an object");
}

/* Copies eax to the operand. */
void store(void) {
  if (operand_type->kind < CHAR) fail("only a scalar can be assigned");
  if (operand_type->kind == CHAR) emit_access(STORE_BYTE, EAX);
  else emit_access(STORE, EAX);
}

void dereference(void) {
  load(EAX);
  if (!operand_type->target) fail("expected a pointer");
  set_operand(AT_EAX, 0, operand_type->target);
}

/* Turns the operand into whether it is not zero. */
void test(void) {
  load(EAX);
  emit(TEST_EAX);
  set_operand(IN_FLAGS, IF_NOT_EQUAL, int_type);
}

int jump_if_false(void) {
  if (operand_place != IN_FLAGS) test();
  return jump_forward(JUMP_IF + (operand_offset ^ 1), 0);
}

/* Applies a binary operator to eax and ecx, which have the given types. */
void apply(int operator, struct Type *left, struct Type *right) {
  if (precedence[operator] == EQUALITY || precedence[operator] == ORDER) {
    emit(CMP_EAX_ECX);
    set_operand(IN_FLAGS, encoding[operator], int_type);
    return;
  }
  set_operand(IN_EAX, 0, left);
  if (right->target) {
    if (operator != '-') fail("the pointer must be the left operand");
    emit(SUB_EAX_ECX);
    emit_with_word(MOV_CONSTANT + ECX, size_of(right->target));
    operator = '/';
    operand_type = int_type;
  } else if (left->target) {
    if (size_of(left->target) > 1) emit_with_word(IMUL_ECX_BY, left->target->size);
  }
  emit(encoding[operator]);
  if (operator == '%') emit(MOV_EAX_EDX);
}
