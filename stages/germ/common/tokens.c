/* The kinds of token, and what is known of each binary operator. */

/* A punctuator is its first character, plus these for what follows. */
enum { DOUBLED = 256, WITH_EQUALS = 512 };

enum {
  END_OF_FILE = 256, NAME, NUMBER, STRING, ARROW,
  AND_AND = DOUBLED + '&', OR_OR = DOUBLED + '|',
  INCREMENT = DOUBLED + '+', DECREMENT = DOUBLED + '-',
  SHIFT_LEFT = DOUBLED + '<', SHIFT_RIGHT = DOUBLED + '>',
  FIRST_KEYWORD = 384,
  EQUAL = WITH_EQUALS + '=', NOT_EQUAL = WITH_EQUALS + '!',
  LESS_EQUAL = WITH_EQUALS + '<', GREATER_EQUAL = WITH_EQUALS + '>',
  TOKEN_LIMIT = 1024
};

enum Precedence {
  CONDITIONAL = 1, LOGICAL_OR, LOGICAL_AND, BIT_OR, BIT_XOR, BIT_AND,
  EQUALITY, ORDER, SHIFT, SUM, PRODUCT
};

int precedence[TOKEN_LIMIT];
int encoding[TOKEN_LIMIT]; /* an instruction on eax and ecx, or a condition */

void define_operator(int operator, enum Precedence level, int bytes) {
  precedence[operator] = level;
  encoding[operator] = bytes;
}

void define_operators(void) {
  define_operator('?', CONDITIONAL, 0);
  define_operator(OR_OR, LOGICAL_OR, IF_NOT_EQUAL);
  define_operator(AND_AND, LOGICAL_AND, IF_EQUAL);
  define_operator('|', BIT_OR, OR_EAX_ECX);
  define_operator('^', BIT_XOR, XOR_EAX_ECX);
  define_operator('&', BIT_AND, AND_EAX_ECX);
  define_operator(EQUAL, EQUALITY, IF_EQUAL);
  define_operator(NOT_EQUAL, EQUALITY, IF_NOT_EQUAL);
  define_operator('<', ORDER, IF_LESS);
  define_operator('>', ORDER, IF_GREATER);
  define_operator(LESS_EQUAL, ORDER, IF_LESS_EQUAL);
  define_operator(GREATER_EQUAL, ORDER, IF_GREATER_EQUAL);
  define_operator(SHIFT_LEFT, SHIFT, SHL_EAX_CL);
  define_operator(SHIFT_RIGHT, SHIFT, SAR_EAX_CL);
  define_operator('+', SUM, ADD_EAX_ECX);
  define_operator('-', SUM, SUB_EAX_ECX);
  define_operator('*', PRODUCT, IMUL_EAX_ECX);
  define_operator('/', PRODUCT, IDIV_ECX);
  define_operator('%', PRODUCT, IDIV_ECX);
}
