/* Preprocessing directives, which are obeyed as the file is read. */

enum { FOLDER_LIMIT = 64 };

char *include_folders[FOLDER_LIMIT];
int include_folder_count;

int parse_directive_condition(void);

int is_word(char *word) {
  return same_text(raw->text, word);
}

int try_include(char *folder, int folder_length, char *path) {
  for (int i = 0; i < folder_length; i++) draft_byte(folder[i]);
  if (folder_length && folder[folder_length - 1] != '/') draft_byte('/');
  draft_text(path);
  return enter_file(finish_draft()->text);
}

void include_file(void) {
  skip_blanks();
  int opener = *cursor++;
  if (opener != '"' && opener != '<') refuse("#include without \"file\" or <file>");
  while (*cursor != (opener == '<' ? '>' : '"')) {
    if (*cursor == '\n') fail("the file name is not closed");
    draft_byte(*cursor++);
  }
  cursor++;
  char *path = finish_draft()->text;
  skip_rest_of_line();

  int own_folder = *path == '/' ? 0 : file_name(source_path) - source_path;
  if ((opener == '"' || *path == '/') && try_include(source_path, own_folder, path)) return;
  for (int i = 0; i < include_folder_count; i++)
    if (try_include(include_folders[i], length_of(include_folders[i]), path)) return;
  fail_about("cannot find ", path);
}

/* Skips a group, and reads the name of the directive that ends it. */
void skip_group(void) {
  int depth = 0;
  int first_line = line;
  while (1) {
    skip_rest_of_line();
    if (!*cursor++) {
      line = first_line;
      fail("the conditional has no #endif");
    }
    line++;
    skip_blanks();
    if (*cursor != '#') continue;
    cursor++;
    skip_blanks();
    if (class_of[*cursor & 255] != LETTER) continue;
    scan();
    if (is_listed(raw->text, raw->length, "if ifdef ifndef ")) depth++;
    else if (!depth && is_listed(raw->text, raw->length, "elif else endif ")) return;
    else if (is_word("endif")) depth--;
  }
}

/* Starts the first group of a conditional whose condition holds, if any. */
void choose_group(int holds) {
  while (!holds) {
    skip_group();
    if (is_word("endif")) return;
    holds = is_word("else") || parse_directive_condition();
  }
  open_conditionals++;
}

/* The chosen group has ended, so the others are skipped. */
void finish_conditional(void) {
  if (!open_conditionals--) fail_about("no #if for this #", raw->text);
  while (!is_word("endif")) skip_group();
}

void report_error_directive(void) {
  char *start = cursor;
  skip_rest_of_line();
  fail_about("#error", intern(start, cursor - start - (cursor[-1] == CARRIAGE_RETURN))->text);
}

/* The # has been read. */
void obey_directive(void) {
  scan();
  if (is_word("include")) {
    include_file();
    return;
  }
  if (is_word("define")) define_macro();
  else if (is_word("undef")) scan_macro_name()->macro = 0;
  else if (is_word("ifdef")) choose_group(scan_macro_name()->macro != 0);
  else if (is_word("ifndef")) choose_group(!scan_macro_name()->macro);
  else if (is_word("if")) choose_group(parse_directive_condition());
  else if (is_listed(raw->text, raw->length, "elif else endif ")) finish_conditional();
  else if (is_word("error")) report_error_directive();
  else if (raw->kind != '\n') fail_about("outside germ's C: #", raw->text);
  skip_rest_of_line();
}

/* Reads into `raw` the next token that is not part of a directive. */
void read_from_file(void) {
  scan();
  if (in_directive) return;
  while (1) {
    int kind = raw->kind;
    if (kind == '\n') {
      /* The two line breaks that enter_file adds are not counted. */
      cursor++;
      if (cursor[0] && cursor[1]) line++;
      at_line_start = 1;
    } else if (kind == '#' && at_line_start) {
      obey_directive();
    } else if (kind == END_OF_FILE) {
      if (open_conditionals) fail("a conditional has no #endif");
      if (include_depth == 1) return;
      leave_file();
    } else {
      raw_flags |= at_line_start; /* SPACED */
      at_line_start = 0;
      return;
    }
    scan();
  }
}
