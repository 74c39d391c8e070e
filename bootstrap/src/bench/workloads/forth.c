/* An interpreter: compiles a stack language to bytecode, and counts primes in it. */
#include <stdio.h>

enum Op { PUSH, LOAD, STORE, CALL, RETURN, JUMP, JUMP_IF_ZERO, ADD, MULTIPLY, REMAINDER, LESS, NOT };

int code[256];
int words[26];
int variables[26];
int stack[64];
int returns[64];
int code_size, depth;

void push(int value) {
  stack[depth] = value;
  depth++;
}

int pop(void) {
  depth--;
  return stack[depth];
}

void emit(int op, int operand) {
  code[code_size] = op;
  code[code_size + 1] = operand;
  code_size += 2;
}

/* `:A ... ;` defines a word, `=a` sets a variable, `( ... )` is an if, and `[ ... ? ... ]` a loop. */
void compile(char *source) {
  int c, test;
  for (; *source; source++) {
    c = *source;
    if (c >= '0' && c <= '9') emit(PUSH, c - '0');
    else if (c >= 'a' && c <= 'z') emit(LOAD, c - 'a');
    else if (c >= 'A' && c <= 'Z') emit(CALL, words[c - 'A']);
    else if (c == ':' || c == '=') {
      source++;
      if (c == ':') words[*source - 'A'] = code_size;
      else emit(STORE, *source - 'a');
    } else if (c == '[') push(code_size);
    else if (c == '(' || c == '?') {
      push(code_size + 1);
      emit(JUMP_IF_ZERO, 0);
    } else if (c == ')' || c == ']') {
      test = pop();
      if (c == ']') emit(JUMP, pop());
      code[test] = code_size;
    } else if (c == ';') emit(RETURN, 0);
    else if (c == '+') emit(ADD, 0);
    else if (c == '*') emit(MULTIPLY, 0);
    else if (c == '%') emit(REMAINDER, 0);
    else if (c == '<') emit(LESS, 0);
    else if (c == '!') emit(NOT, 0);
  }
}

int run(int ip) {
  int op, operand;
  int calls = 0;
  returns[0] = 0;
  while (calls >= 0) {
    op = code[ip];
    operand = code[ip + 1];
    ip += 2;
    switch (op) {
      case PUSH: push(operand); break;
      case LOAD: push(variables[operand]); break;
      case STORE: variables[operand] = pop(); break;
      case CALL:
        calls++;
        returns[calls] = ip;
        ip = operand;
        break;
      case RETURN:
        ip = returns[calls];
        calls--;
        break;
      case JUMP: ip = operand; break;
      case JUMP_IF_ZERO:
        if (!pop()) ip = operand;
        break;
      case ADD: push(pop() + pop()); break;
      case MULTIPLY: push(pop() * pop()); break;
      case REMAINDER:
        operand = pop();
        push(pop() % operand);
        break;
      case LESS:
        operand = pop();
        push(pop() < operand);
        break;
      case NOT: push(!pop()); break;
    }
  }
  return pop();
}

int main(void) {
  int round;
  int sum = 0;
  compile(":P =p 2=d [p dd* <! ? pd%! (0;) d1+=d] 1; :M 0=c 2=i [in< ? iP c+=c i1+=i] c;");
  for (round = 0; round < 3 * SCALE; round++) {
    variables['n' - 'a'] = 100 + round % 7;
    sum += run(words['M' - 'A']);
  }
  printf("%d\n", sum);
  return 0;
}
