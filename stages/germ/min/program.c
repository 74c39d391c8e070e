/* Functions, globals and files; the start-up code; the command line. */

enum { DECLARATION_TOKEN_LIMIT = 10000, PARAMETER_LIMIT = 63 };
enum { MAIN_PARAMETERS = 2, TRANSFER_PARAMETERS = 3, OPEN_PARAMETERS = 3 };
enum { MOV_ECX_ESP = 0x89e1 };
enum { SOURCE_ARGUMENT = 1, OPTION_ARGUMENT, OUTPUT_ARGUMENT, ARGUMENT_COUNT };

int globals_size;

/* parameters: 'void' ')' | type name { ',' type name } ')' */
void parse_parameters(void) {
  struct Name *outer_names = last_declared;
  struct Type *type = parse_type();
  parameter_count = 0;
  while (type != void_type) {
    declare(expect_name(), LOCAL, 0, type);
    if (parameter_count == PARAMETER_LIMIT) fail("too many parameters");
    parameter_count += 1;
    if (!accept(',')) break;
    type = parse_type();
  }
  expect(')');
  /* The last one lies lowest, above the saved ebp and the return address. */
  int offset = WORD_SIZE + WORD_SIZE;
  for (struct Name *name = last_declared; name != outer_names; name = name->declared_before) {
    if (name->place != LOCAL) fail("an enum is defined among the parameters");
    name->offset = offset;
    offset += WORD_SIZE;
  }
}

/* function: type name '(' parameters ( ';' | block ) */
void parse_function(struct Name *function, struct Type *result) {
  int is_new = function->place != FUNCTION;
  if (result->kind == CHAR || result->kind == STRUCT)
    fail("the result must be void, int or a pointer");
  if (is_new) declare(function, FUNCTION, 0, result);
  function->type = result;
  parse_parameters();
  if (!is_new && parameter_count != function->parameter_count)
    fail_about("declared with other parameters: ", function->spelling);
  function->parameter_count = parameter_count;
  if (accept(';')) return;

  if (function->offset) fail_about("already defined: ", function->spelling);
  function->offset = code_size;
  land(function->waiting_calls);
  function->waiting_calls = 0;
  emit(ENTER_FRAME);
  emit_with_word(SUB_ESP, 0);
  char *frame_size_word = code + code_size - WORD_SIZE;
  frame_size = 0;
  parse_block();
  store_word(frame_size_word, frame_size);
  emit(ZERO_EAX); /* the result of main, if it has no return */
  emit_return();
}

/* declaration: function | type [ name array-suffix ] ';' */
void parse_declaration(void) {
  struct Type *type = parse_type();
  if (accept(';')) return;
  struct Name *name = expect_name();
  if (accept('(')) {
    struct Name *outer_names = name;
    if (name->place) outer_names = last_declared;
    parse_function(name, type);
    forget_names_after(outer_names);
  } else {
    type = parse_array_suffix(type);
    declare(name, GLOBAL, DATA_ADDRESS + globals_size, type);
    globals_size = add_object(globals_size, type);
    expect(';');
  }
}

/* file: { declaration | '#' 'include' string } */
void parse_file(char *path) {
  int outer_character = character;
  enter_file(path);
  next_token();
  while (token != END_OF_FILE) {
    tokens_left = DECLARATION_TOKEN_LIMIT;
    if (accept('#')) {
      struct Name *directive = expect_name();
      if (!same_text(directive->spelling, "include") || token != STRING)
        fail("the only directive is #include \"file\"");
      parse_file(token_text);
      next_token();
    } else {
      parse_declaration();
    }
  }
  leave_file();
  character = outer_character;
}

struct Name *name_for(char *spelling_and_space) {
  read_from(spelling_and_space);
  read_name();
  return token_name;
}

/* The kernel takes the arguments in ebx, ecx and edx. */
void define_system_call(char *spelling_and_space, int number, int count) {
  struct Name *name = name_for(spelling_and_space);
  declare(name, FUNCTION, code_size, int_type);
  name->parameter_count = count;
  emit(POP + ESI);
  if (count > 1) emit((POP + EDX) * BYTE_VALUES + POP + ECX);
  emit(POP + EBX);
  emit_with_word(MOV_CONSTANT + EAX, number);
  emit(SYSTEM_CALL);
  emit(PUSH + ESI);
  emit(RET);
}

/* Calls main(argc, argv), then runs into exit as if it had called it. */
void emit_start(struct Name *entry) {
  code_size = HEADERS_SIZE;
  emit(POP + EAX);
  emit(MOV_ECX_ESP);
  emit(PUSH + EAX);
  emit(PUSH + ECX);
  emit_call(entry);
  emit(PUSH + EAX);
  emit(PUSH + EAX);
  define_system_call("exit ", SYS_EXIT, 1);
  define_system_call("read ", SYS_READ, TRANSFER_PARAMETERS);
  define_system_call("write ", SYS_WRITE, TRANSFER_PARAMETERS);
  define_system_call("open ", SYS_OPEN, OPEN_PARAMETERS);
  define_system_call("close ", SYS_CLOSE, 1);
}

int main(int argc, char **argv) {
  int is_usage_right = argc == ARGUMENT_COUNT;
  if (is_usage_right) is_usage_right = same_text(argv[OPTION_ARGUMENT], "-o");
  if (!is_usage_right) {
    print("usage: germ-min FILE -o OUT\n");
    return WRONG_USAGE;
  }
  source_path = argv[SOURCE_ARGUMENT];
  output_path = argv[OUTPUT_ARGUMENT];
  void_type = new_type(VOID, 0, 0);
  char_type = new_type(CHAR, 1, 0);
  int_type = new_type(INT, WORD_SIZE, 0);
  start_lexer();
  define_operators();
  struct Name *entry = name_for("main ");
  emit_start(entry);
  parse_file(source_path);

  source_path = argv[SOURCE_ARGUMENT];
  for (int i = 0; i < name_count; i++)
    if (names[i].waiting_calls) fail_about("never defined: ", names[i].spelling);
  if (entry->parameter_count != 0 && entry->parameter_count != MAIN_PARAMETERS)
    fail("main takes two parameters or none");
  write_executable(0, globals_size);
  return 0;
}
