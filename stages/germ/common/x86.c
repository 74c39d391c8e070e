/* The output image, and how instructions and jumps are added to it. */

enum { BYTE_BITS = 8, BYTE_MASK = 0xff, BYTE_VALUES = 0x100, WORD_SIZE = 4 };
enum { LOWEST_BYTE = -128, HIGHEST_BYTE = 127, LONGEST_INSTRUCTION = 15 };

/* The bytes of an instruction or of its start, in the order written. */
enum Instruction {
  ADD_EAX_ECX = 0x01c8,
  AND_EAX_ECX = 0x21c8,
  CALL = 0xe8,
  CMP_EAX_ECX = 0x39c8,
  ENTER_FRAME = 0x5589e5, /* push ebp, then copy esp to it */
  IDIV_ECX = 0x99f7f9, /* after cdq */
  IMUL_EAX_ECX = 0x0fafc1,
  JMP = 0xe9,
  JUMP_IF = 0x0f80, /* plus a condition */
  LEA = 0x8d,
  LEAVE = 0xc9,
  LOAD = 0x8b,
  LOAD_CHAR = 0x0fbe,
  LOAD_UNSIGNED_CHAR = 0x0fb6,
  MOV_CONSTANT = 0xb8, /* plus a register */
  MOV_EAX_ECX = 0x89c8,
  MOV_EAX_EDX = 0x89d0,
  NEG_EAX = 0xf7d8,
  NOT_EAX = 0xf7d0,
  OR_EAX_ECX = 0x09c8,
  POP = 0x58,  /* plus a register */
  PUSH = 0x50, /* plus a register */
  RET = 0xc3,
  SAR_EAX_CL = 0xd3f8,
  SET_IF = 0x0f90, /* plus a condition */
  SHL_EAX_CL = 0xd3e0,
  STORE = 0x89,
  STORE_BYTE = 0x88,
  SUB_EAX_ECX = 0x29c8,
  SUB_ESP = 0x81ec,
  SYSTEM_CALL = 0xcd80,
  TEST_EAX = 0x85c0,
  XOR_EAX_ECX = 0x31c8,
  ZERO_EAX = 0x31c0
};

enum Register { EAX, ECX, EDX, EBX, ESP, EBP, ESI, EDI };

/* A ModRM byte is a form, plus REGISTER_FIELD times a register, plus a base. */
enum { BYTE_OFFSET = 0x40, WORD_OFFSET = 0x80, TWO_REGISTERS = 0xc0 };
enum { REGISTER_FIELD = 8, ABSOLUTE = 5 };

/* Flipping the lowest bit gives the opposite condition. */
enum Condition {
  IF_EQUAL = 4,
  IF_NOT_EQUAL,
  IF_LESS = 12,
  IF_GREATER_EQUAL,
  IF_LESS_EQUAL,
  IF_GREATER
};

char code[CODE_LIMIT + LONGEST_INSTRUCTION];
int code_size;

/* Appends one to three bytes. */
void emit(int bytes) {
  if (bytes > BYTE_MASK) emit(bytes >> BYTE_BITS);
  if (code_size > CODE_LIMIT) fail("the program is too large");
  code[code_size] = bytes;
  code_size += 1;
}

void store_word(char *at, int word) {
  for (int i = 0; i < WORD_SIZE; i++) at[i] = word >> i * BYTE_BITS;
}

void emit_word(int word) {
  store_word(code + code_size, word);
  code_size += WORD_SIZE;
}

void emit_with_word(int bytes, int word) {
  emit(bytes);
  emit_word(word);
}

void jump_back(int instruction, int target) {
  emit(instruction);
  emit_word(target - code_size - WORD_SIZE);
}

/* Jumps that wait for one target form a chain: each holds the position after
   the previous one, and 0 ends it. Returns the longer chain. */
int jump_forward(int instruction, int chain) {
  emit_with_word(instruction, chain);
  return code_size;
}

/* Makes the next instruction the target of every jump in the chain. */
void land(int chain) {
  while (chain) {
    char *at = code + chain - WORD_SIZE;
    int previous = 0;
    for (int i = 0; i < WORD_SIZE; i++) previous += (at[i] & BYTE_MASK) << i * BYTE_BITS;
    store_word(at, code_size - chain);
    chain = previous;
  }
}
