/* Trees to i386 code. An expression leaves its value in eax, or its address if
   its type is `in_memory`. No other register lives across a subexpression.

   Arguments are pushed from right to left, and the caller removes them. For a
   result in memory it pushes last the address of a temporary of its own. */

enum {
  ADD_ESP = 0x81c4,
  CALL_EAX = 0xffd0,
  CMP_EAX_WITH = 0x3d,
  COMPARE = 0x3b,
  COPY_ECX_BYTES = 0xf3a4, /* from esi to edi */
  DIV_ECX = 0xf7f1,
  FILL_ECX_BYTES = 0xf3aa, /* at edi with al */
  PUSH_CONSTANT = 0x68,
  SHR_EAX_CL = 0xd3e8,
  STORE_SHORT = 0x6689,
  ZERO_EDX = 0x31d2
};

enum { IF_BELOW = 2, IF_BELOW_EQUAL = 6 };

void generate(struct Node *node);

void emit_registers(int instruction, enum Register reg, enum Register other) {
  emit(instruction * BYTE_VALUES + TWO_REGISTERS + reg * REGISTER_FIELD + other);
}

/* Emits an instruction on a register and the memory at `base` plus an offset. */
void emit_based(int instruction, enum Register reg, enum Register base, int offset) {
  int start = instruction * BYTE_VALUES + reg * REGISTER_FIELD + base;
  if (offset < LOWEST_BYTE || offset > HIGHEST_BYTE) {
    emit_with_word(start + WORD_OFFSET, offset);
  } else {
    emit(start + BYTE_OFFSET);
    emit(offset & 255);
  }
}

int has_offset(struct Node *address) {
  return address->operation == '+' && address->right->operation == CONSTANT;
}

/* Computes in eax the part of an address that no instruction can hold. */
void generate_base(struct Node *address) {
  if (!is_address(address)) generate(has_offset(address) ? address->left : address);
}

/* `base` holds what generate_base computed. */
void emit_access(int instruction, enum Register reg, struct Node *address, enum Register base) {
  if (address->operation == FRAME_ADDRESS) emit_based(instruction, reg, EBP, address->offset);
  else if (address->operation == FIXED_ADDRESS)
    emit_with_address(instruction * BYTE_VALUES + reg * REGISTER_FIELD + ABSOLUTE,
                      address->object, address->offset);
  else emit_based(instruction, reg, base, has_offset(address) ? address->right->value.low : 0);
}

/* The instruction that makes a word of a value of this type. */
int load_for(struct Type *type) {
  if (type->in_memory || type->kind > POINTER) return LEA;
  if (type->size == 4) return LOAD;
  return (type->is_unsigned ? LOAD_UNSIGNED_CHAR : LOAD_CHAR) + (type->size == 2);
}

void load_simple(enum Register reg, struct Node *node) {
  if (node->operation == CONTENTS) {
    emit_access(load_for(node->type), reg, node->left, EAX);
  } else if (node->operation != CONSTANT) {
    emit_access(LEA, reg, node, EAX);
  } else if (node->type->in_memory) {
    char bytes[8];
    store_word(bytes, node->value.low);
    store_word(bytes + 4, node->value.high);
    emit_with_address(MOV_CONSTANT + reg, literal_object(intern(bytes, 8)), 0);
  } else {
    emit_with_word(MOV_CONSTANT + reg, node->value.low);
  }
}

/* Leaves the operands in eax and ecx. */
void generate_operands(struct Node *left, struct Node *right) {
  generate(left);
  if (is_simple(right)) {
    load_simple(ECX, right);
  } else {
    emit(PUSH + EAX);
    generate(right);
    emit_registers(LOAD, ECX, EAX);
    emit(POP + EAX);
  }
}

/* Returns the condition that the flags meet if the comparison holds. */
int generate_comparison(struct Node *node) {
  int condition = encoding[node->operation];
  if (node->right->operation == CONSTANT) {
    generate(node->left);
    emit_with_word(CMP_EAX_WITH, node->right->value.low);
  } else {
    generate_operands(node->left, node->right);
    emit(CMP_EAX_ECX);
  }
  if (!node->left->type->is_unsigned || condition < IF_LESS) return condition;
  return (condition < IF_LESS_EQUAL ? IF_BELOW : IF_BELOW_EQUAL) + (condition & 1);
}

/* Adds to the chain the jumps taken when the node's truth is `when`, 0 or 1. */
int generate_branch(struct Node *node, int when, int chain) {
  int operation = node->operation;
  int condition = IF_NOT_EQUAL;
  if (operation == '!') return generate_branch(node->left, !when, chain);
  if (operation == CONSTANT) return is_zero(node) == when ? chain : jump_forward(JMP, chain);
  if (operation == AND_AND || operation == OR_OR) {
    if (when == (operation == OR_OR))
      return generate_branch(node->right, when, generate_branch(node->left, when, chain));
    int decided = generate_branch(node->left, !when, 0);
    chain = generate_branch(node->right, when, chain);
    land(decided);
    return chain;
  }
  if (is_comparison(operation)) {
    condition = generate_comparison(node);
  } else {
    generate(node);
    emit(TEST_EAX);
  }
  return jump_forward(JUMP_IF + (condition ^ !when), chain);
}

void generate_choice(struct Node *condition, struct Node *one, struct Node *other) {
  int otherwise = generate_branch(condition, 0, 0);
  generate(one);
  int done = jump_forward(JMP, 0);
  land(otherwise);
  generate(other);
  land(done);
}

/* Copies from the address in eax to that in ecx, and keeps eax. */
void emit_copy(int size) {
  if (size <= 32 && size % 4 == 0) {
    for (int offset = 0; offset < size; offset += 4) {
      emit_based(LOAD, EDX, EAX, offset);
      emit_based(STORE, EDX, ECX, offset);
    }
  } else {
    emit_registers(LOAD, ESI, EAX);
    emit_registers(LOAD, EDI, ECX);
    emit_with_word(MOV_CONSTANT + ECX, size);
    emit(COPY_ECX_BYTES);
  }
}

void emit_clear(int frame_offset, int size) {
  emit_based(LEA, EDI, EBP, frame_offset);
  emit(ZERO_EAX);
  emit_with_word(MOV_CONSTANT + ECX, size);
  emit(FILL_ECX_BYTES);
}

void generate_assignment(struct Node *target, struct Node *value) {
  struct Node *address = target->left;
  int size = target->type->size;
  if (is_address(address)) generate(value);
  else generate_operands(value, has_offset(address) ? address->left : address);
  if (target->type->in_memory) {
    emit_access(LEA, ECX, address, ECX);
    emit(PUSH + ECX);
    emit_copy(size);
    emit(POP + EAX);
  } else {
    emit_access(size == 1 ? STORE_BYTE : size == 2 ? STORE_SHORT : STORE, EAX, address, ECX);
  }
}

/* Returns how many bytes it pushed. */
int generate_argument(struct Node *argument) {
  int size = align_to(size_of(argument->type), 4);
  if (argument->operation == CONSTANT) {
    if (size == 8) emit_with_word(PUSH_CONSTANT, argument->value.high);
    emit_with_word(PUSH_CONSTANT, argument->value.low);
    return size;
  }
  generate(argument);
  if (argument->type->in_memory) {
    emit_with_word(SUB_ESP, size);
    emit_registers(LOAD, ECX, ESP);
    emit_copy(argument->type->size);
  } else {
    emit(PUSH + EAX);
  }
  return size;
}

void generate_call(struct Node *node) {
  struct Node *function = node->left;
  int pushed = 0;
  for (struct Node *argument = node->right; argument; argument = argument->right)
    pushed = align_to(pushed + generate_argument(argument->left), 4);
  if (node->type->in_memory) {
    emit_based(LEA, EAX, EBP, node->offset);
    emit(PUSH + EAX);
    pushed += 4;
  }
  if (function->operation == FIXED_ADDRESS && !function->offset) {
    emit_call(function->object);
  } else {
    generate(function);
    emit(CALL_EAX);
  }
  if (pushed) emit_with_word(ADD_ESP, pushed);
}

void generate_arithmetic(struct Node *node) {
  int operator = node->operation;
  int is_unsigned = node->left->type->is_unsigned;
  if (has_offset(node)) {
    generate_base(node);
    emit_access(LEA, EAX, node, EAX);
    return;
  }
  generate_operands(node->left, node->right);
  if (is_unsigned && (operator == '/' || operator == '%')) {
    emit(ZERO_EDX);
    emit(DIV_ECX);
  } else {
    emit(is_unsigned && operator == SHIFT_RIGHT ? SHR_EAX_CL : encoding[operator]);
  }
  if (operator == '%') emit(MOV_EAX_EDX);
}

void generate(struct Node *node) {
  int operation = node->operation;
  if (operation == CONTENTS) {
    generate_base(node->left);
    emit_access(load_for(node->type), EAX, node->left, EAX);
  } else if (operation <= FRAME_ADDRESS) {
    load_simple(EAX, node);
  } else if (operation == '=') {
    generate_assignment(node->left, node->right);
  } else if (operation == FUNCTION_CALL) {
    generate_call(node);
  } else if (operation == CONVERSION || operation == BIT_FIELD) {
    generate(node->left);
    if (node->type->kind == INTEGER && node->type->size < 4)
      emit_registers(load_for(node->type), EAX, EAX);
  } else if (operation == ',') {
    generate(node->left);
    generate(node->right);
  } else if (operation == '?') {
    generate_choice(node->left, node->right->left, node->right->right);
  } else if (precedence[operation] > LOGICAL_AND && !is_comparison(operation)) {
    generate_arithmetic(node);
  } else {
    generate_choice(node, constant(1, int_type), constant(0, int_type));
  }
}
