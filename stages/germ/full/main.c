/* The command line, and the compilation of each file in turn. */

enum { OPTION_LIMIT = 1024 };

char *inputs[OPTION_LIMIT];
int input_count;
char *definitions[OPTION_LIMIT];
int definition_count;

void fail_usage(void) {
  print("usage: germ [-I DIR]... [-D NAME[=VALUE]]... FILE... -o OUT\n");
  exit(WRONG_USAGE);
}

void read_options(char **arguments) {
  while (*arguments) {
    char *argument = *arguments++;
    if (input_count == OPTION_LIMIT || definition_count == OPTION_LIMIT) fail_usage();
    if (argument[0] != '-') {
      inputs[input_count++] = argument;
      continue;
    }
    char *value = argument[1] && argument[2] ? argument + 2 : *arguments++;
    if (!value) fail_usage();
    if (argument[1] == 'o') output_path = value;
    else if (argument[1] == 'D') definitions[definition_count++] = value;
    else if (argument[1] == 'I' && include_folder_count < FOLDER_LIMIT)
      include_folders[include_folder_count++] = value;
    else fail_usage();
  }
  if (!input_count || !output_path) fail_usage();
}

/* definition: NAME [ '=' VALUE ] */
void predefine(char *definition) {
  while (*definition && *definition != '=') draft_byte(*definition++);
  draft_byte(' ');
  draft_text(*definition ? definition + 1 : "1");
  cursor = finish_draft()->text;
  define_macro();
}

void predefine_macros(void) {
  source_path = "<command line>";
  line = 0;
  new_macro(name_for("__FILE__"), CURRENT_FILE);
  new_macro(name_for("__LINE__"), CURRENT_LINE);
  predefine("__STDC__");
  predefine("__STDC_VERSION__=199901L");
  predefine("__ILP32__");
  predefine("__germ__");
  predefine("__i386__");
  predefine("__linux__");
  for (int i = 0; i < definition_count; i++) predefine(definitions[i]);
}

/* Only names with external linkage carry over from one file to the next. */
void compile_file(char *path) {
  int outer_scope = enter_scope();
  predefine_macros();
  source_path = path;
  if (!enter_file(path)) fail("cannot open the file");
  next_token();
  while (token != END_OF_FILE)
    if (!accept(';')) parse_declaration();
  leave_file();
  leave_scope(outer_scope);
  for (struct Name *name = names; name < names + name_count; name++) {
    name->macro = 0;
    name->linked = 0;
    name->is_weak = 0;
  }
}

int main(int argc, char **argv) {
  read_options(argv + (argc > 0));
  define_operators();
  start_lexer();
  define_keywords();
  define_types();
  code_size = HEADERS_SIZE;
  int to_entry = jump_forward(JMP, 0);
  for (int i = 0; i < input_count; i++) compile_file(inputs[i]);
  land(to_entry);
  emit_entry();
  emit_stubs();
  link_and_write();
  return 0;
}
