/* The values of numbers, character constants and strings. */

enum { STRING_LIMIT = 0x100000 };

char *spelling; /* what is left of the literal being read */
char string_bytes[STRING_LIMIT];

int digit_value(int byte) {
  byte &= 255;
  if (class_of[byte] == DIGIT) return byte - '0';
  return class_of[byte] == LETTER && byte != '_' ? (byte | 32) - 'a' + 10 : 36;
}

int accept_letter(int lower_case) {
  if ((*spelling | 32) != lower_case) return 0;
  spelling++;
  return 1;
}

void read_digits(struct Integer *value, int base) {
  while (digit_value(*spelling) < base)
    if (append_digit(value, base, digit_value(*spelling++)))
      fail_about("the number is too large: ", token_name->text);
}

/* Only whole values are accepted. They are converted when the program runs. */
struct Node *floating_literal(void) {
  struct Integer value;
  set_integer(&value, 0, 0);
  spelling = token_name->text;
  read_digits(&value, 10);
  if (*spelling == '.') spelling++;
  while (*spelling == '0') spelling++;
  struct Type *type = double_type;
  if (accept_letter('f')) type = float_type;
  else if (accept_letter('l')) type = long_double_type;
  if (*spelling) fail_about("outside germ's C: a fraction or exponent, as in ", token_name->text);
  return convert(wide_constant(&value, integer_type(8, 1)), type);
}

struct Node *number_literal(void) {
  struct Integer value;
  int base = 10;
  set_integer(&value, 0, 0);
  spelling = token_name->text;
  if (*spelling == '0') {
    spelling++;
    base = digit_value(spelling[*spelling != 0]) < 16 && accept_letter('x') ? 16 : 8;
  }
  read_digits(&value, base);
  if (*spelling == '.' || accept_letter('e') || accept_letter('p')) return floating_literal();

  int is_unsigned = accept_letter('u');
  int is_wide = (accept_letter('l') && accept_letter('l')) || in_directive;
  if (!is_unsigned) is_unsigned = accept_letter('u');
  if (*spelling) fail_about("not a number: ", token_name->text);
  /* C99 6.4.4.1: the first type that holds it; decimal stays signed if it can. */
  if (value.high || (value.low < 0 && base == 10 && !is_unsigned)) is_wide = 1;
  if ((is_wide ? value.high : value.low) < 0) is_unsigned = 1;
  return wide_constant(&value, integer_type(is_wide ? 8 : 4, is_unsigned));
}

/* Reads one byte of a literal, which may be written as an escape. */
int read_literal_byte(void) {
  if (*spelling != '\\') return *spelling++;
  spelling++;
  for (int i = 0; i < 7; i++) {
    if (*spelling == "abtnvfr"[i]) {
      spelling++;
      return 7 + i;
    }
  }
  if (*spelling == '\\' || *spelling == '\'' || *spelling == '"' || *spelling == '?')
    return *spelling++;
  int base = *spelling == 'x' ? 16 : 8;
  int value = 0;
  if (base == 16) spelling++;
  if (digit_value(*spelling) >= base)
    fail_about("outside germ's C: an escape in ", token_name->text);
  for (int digits = 0; digit_value(*spelling) < base && (digits < 3 || base == 16); digits++) {
    value = value * base + digit_value(*spelling++);
    if (value > 255) fail("the escape is too large for a char");
  }
  return value;
}

struct Node *character_literal(void) {
  spelling = token_name->text + 1;
  if (*spelling == '\'') fail("the character constant is empty");
  int byte = read_literal_byte();
  if (*spelling != '\'') refuse("a constant of several characters");
  return convert(constant(byte, char_type), int_type);
}

struct Node *string_of(struct Name *bytes) {
  return contents(fixed_address(literal_object(bytes)), array_of(char_type, bytes->length + 1));
}

/* The bytes of a string literal, or 0 for any other node. */
struct Name *bytes_of_string(struct Node *node) {
  if (node->type->kind != ARRAY || node->left->operation != FIXED_ADDRESS) return 0;
  struct Object *object = node->left->object;
  return object == object->name->literal ? object->name : 0;
}

/* string: string-literal { string-literal } */
struct Node *parse_string(void) {
  int length = 0;
  for (; token == STRING; next_token()) {
    spelling = token_name->text + 1;
    while (*spelling != '"') {
      if (length == STRING_LIMIT) fail("the string is too long");
      string_bytes[length++] = read_literal_byte();
    }
  }
  return string_of(intern(string_bytes, length));
}
