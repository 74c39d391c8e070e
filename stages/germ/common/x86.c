/* The output image, and how instructions and jumps are added to it. */

enum { CODE_LIMIT = 0x400000 };

/* The bytes of an instruction or of its start, in the order written. */
enum Instruction {
  ADD_EAX_ECX = 0x01c8,
  AND_EAX_ECX = 0x21c8,
  CALL = 0xe8,
  CMP_EAX_ECX = 0x39c8,
  IDIV_ECX = 0x99f7f9, /* after cdq */
  IMUL_EAX_ECX = 0x0fafc1,
  JMP = 0xe9,
  JUMP_IF = 0x0f80, /* plus a condition */
  LEA = 0x8d,
  LEAVE = 0xc9,
  LOAD = 0x8b,
  LOAD_CHAR = 0x0fbe,
  MOV_CONSTANT = 0xb8, /* plus a register */
  MOV_EAX_ECX = 0x89c8,
  MOV_EAX_EDX = 0x89d0,
  MOV_EBP_ESP = 0x89e5,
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

/* Flipping the lowest bit gives the opposite condition. */
enum Condition {
  IF_EQUAL = 4,
  IF_NOT_EQUAL,
  IF_LESS = 12,
  IF_GREATER_EQUAL,
  IF_LESS_EQUAL,
  IF_GREATER
};

char code[CODE_LIMIT + 8];
int code_size;

/* Appends one to three bytes. */
void emit(int bytes) {
  if (code_size > CODE_LIMIT) fail("the program is too large");
  if (bytes > 0xff) {
    if (bytes > 0xffff) code[code_size++] = bytes >> 16;
    code[code_size++] = bytes >> 8;
  }
  code[code_size++] = bytes;
}

void store_word(char *at, int word) {
  at[0] = word;
  at[1] = word >> 8;
  at[2] = word >> 16;
  at[3] = word >> 24;
}

void emit_with_word(int bytes, int word) {
  emit(bytes);
  store_word(code + code_size, word);
  code_size += 4;
}

void jump_back(int instruction, int target) {
  emit(instruction);
  store_word(code + code_size, target - code_size - 4);
  code_size += 4;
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
    char *at = code + chain - 4;
    int previous = (at[0] & 255) + (at[1] & 255) * 0x100 + at[2] * 0x10000;
    store_word(at, code_size - chain);
    chain = previous;
  }
}
