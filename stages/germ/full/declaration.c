/* Declarations of types, variables and functions, in a file or in a block. */

void parse_function_body(struct Type *type);

/* A typedef or a name with linkage may be declared again, or more fully. */
struct Symbol *redeclare(struct Name *name, enum Meaning meaning, struct Type *type) {
  struct Symbol *earlier = name->symbol;
  if (earlier && earlier->meaning == meaning &&
      (meaning == GLOBAL ? earlier->object == name->linked : is_in_this_scope(earlier))) {
    if (!are_compatible(earlier->type, type))
      fail_about("declared with another type: ", name->text);
    if (type->size < 0 && !type->parameters) type = earlier->type;
    if (is_in_this_scope(earlier)) {
      earlier->type = type;
      return earlier;
    }
  }
  return declare(name, meaning, type);
}

struct Symbol *declare_linked(struct Declaration *declaration, struct Type *type) {
  struct Name *name = declaration->name;
  if (!name->linked)
    name->linked = declaration->storage == STATIC ? new_object(name) : external_object(name);
  if (declaration->storage == STATIC && name->linked == name->external)
    fail_about("declared without static before: ", name->text);
  if (name->linked->type && (name->linked->type->kind == FUNCTION) != (type->kind == FUNCTION))
    fail_about("both a function and a variable: ", name->text);
  name->linked->type = type;
  if (declaration->is_weak) {
    name->is_weak = 1;
    define_object(name->linked, OPTIONAL, 0);
  }
  struct Symbol *symbol = redeclare(name, GLOBAL, type);
  symbol->object = name->linked;
  return symbol;
}

/* Reads the initializer, if there is one, of a variable with a fixed address. */
void define_static(struct Symbol *symbol, int storage) {
  struct Object *object = symbol->object;
  if (accept('=')) {
    symbol->type = parse_initializer(symbol->type);
    define_object(object, STRONG, DATA_ADDRESS + initialize_static(symbol->type));
  } else if (storage != EXTERN) {
    /* C99 6.9.2: an array that never gets a length has one element. */
    struct Type *type = symbol->type;
    if (type->kind == ARRAY && type->length < 0 && !function_name) type = type->target;
    define_object(object, TENTATIVE, 0);
    if (size_of(type) > object->size) object->size = type->size;
  }
}

/* An array of unknown length gets its place after its initializer is read. */
void define_local(struct Symbol *symbol) {
  if (symbol->type->kind != ARRAY || symbol->type->size >= 0 || token != '=')
    symbol->value = allocate_in_frame(symbol->type);
  if (!accept('=')) return;
  symbol->type = parse_initializer(symbol->type);
  if (!symbol->value) symbol->value = allocate_in_frame(symbol->type);
  initialize_local(symbol->value, symbol->type);
}

void define_function(struct Name *name, struct Type *type) {
  if (function_name) refuse("a nested function");
  define_object(name->linked, name->is_weak ? WEAK : STRONG, CODE_ADDRESS + code_size);
  function_name = name;
  parse_function_body(type);
  function_name = 0;
}

void declare_variable(struct Declaration *declaration, struct Type *type) {
  if (declaration->is_weak) refuse("a weak variable");
  if (!function_name || declaration->storage == EXTERN) {
    define_static(declare_linked(declaration, type), declaration->storage);
  } else if (declaration->storage == STATIC) {
    struct Symbol *symbol = declare(declaration->name, GLOBAL, type);
    symbol->object = new_object(declaration->name);
    define_static(symbol, STATIC);
  } else {
    define_local(declare(declaration->name, LOCAL, type));
  }
}

/* declaration: specifiers [ declarator [ '=' initializer ] { ',' ... } ] ';'
              | specifiers declarator block */
void parse_declaration(void) {
  struct Declaration declaration;
  node_count = 0;
  parse_specifiers(&declaration);
  int all_are_weak = declaration.is_weak;
  while (token != ';') {
    declaration.is_weak = all_are_weak;
    struct Type *type = parse_declarator(&declaration);
    if (!declaration.name) fail_expecting("a name");
    if (declaration.storage == TYPEDEF) {
      redeclare(declaration.name, TYPE_NAME, type);
    } else if (type->kind != FUNCTION) {
      declare_variable(&declaration, type);
    } else {
      declare_linked(&declaration, type);
      if (token == '{') {
        define_function(declaration.name, type);
        return;
      }
    }
    if (token != ';' && !accept(',')) fail_expecting(";");
  }
  next_token();
}
