/* Functions, static variables and literals: whatever has a fixed address.
   Uses are recorded, and their addresses filled in once all files are read. */

enum { OBJECT_LIMIT = 0x80000, USE_LIMIT = 0x100000 };

/* A later definition replaces an earlier one that is lower in this order. */
enum Definition { UNDEFINED, OPTIONAL, TENTATIVE, WEAK, STRONG };

struct Object {
  struct Name *name;
  enum Definition definition;
  int address;
  struct Type *type; /* as last declared, in any file */
  int size;         /* of a tentative definition */
  char *first_path; /* where it was first used, if it was */
  int first_line;
};

/* A word of code or data, to which an address is still to be added. */
struct Use {
  char *word;
  struct Object *object;
};

struct Object objects[OBJECT_LIMIT];
int object_count;
struct Use uses[USE_LIMIT];
int use_count;

char data[CODE_LIMIT]; /* the variables that have an initializer */
int data_size;

struct Object *new_object(struct Name *name) {
  if (object_count == OBJECT_LIMIT) fail("too many functions, variables and literals");
  objects[object_count].name = name;
  return &objects[object_count++];
}

struct Object *external_object(struct Name *name) {
  if (!name->external) name->external = new_object(name);
  return name->external;
}

/* Equal literals share one object. */
struct Object *literal_object(struct Name *bytes) {
  if (!bytes->literal) bytes->literal = new_object(bytes);
  return bytes->literal;
}

void define_object(struct Object *object, enum Definition definition, int address) {
  if (definition == STRONG && object->definition == STRONG)
    fail_about("already defined: ", object->name->text);
  if (definition <= object->definition) return;
  object->definition = definition;
  object->address = address;
}

/* Returns the variable's offset in `data`. */
int allocate_data(struct Type *type) {
  int offset = align_to(data_size, type->alignment);
  data_size = offset + size_of(type);
  if (data_size > CODE_LIMIT) fail("the initialized variables are too large");
  return offset;
}

void record_use(char *word, struct Object *object) {
  if (use_count == USE_LIMIT) fail("too many uses of addresses");
  uses[use_count].word = word;
  uses[use_count++].object = object;
  if (object->first_path) return;
  object->first_path = source_path;
  object->first_line = line;
}

void emit_with_address(int bytes, struct Object *object, int offset) {
  emit_with_word(bytes, offset);
  record_use(code + code_size - 4, object);
}

void emit_call(struct Object *function) {
  emit_with_address(CALL, function, -(CODE_ADDRESS + code_size + 5));
}

/* Puts the literals after the code, and the variables that start as zero
   after the others. Returns how much memory the variables take. */
int place_objects(void) {
  int memory_size = data_size;
  for (struct Object *object = objects; object < objects + object_count; object++) {
    struct Name *name = object->name;
    if (object->definition == TENTATIVE) {
      object->address = DATA_ADDRESS + align_to(memory_size, 4);
      memory_size = align_to(object->address - DATA_ADDRESS + object->size, 4);
    } else if (object->first_path && object == name->literal) {
      object->address = CODE_ADDRESS + code_size;
      for (int i = 0; i <= name->length; i++) emit(name->text[i] & 255);
    } else if (object->first_path && object->definition == UNDEFINED) {
      source_path = object->first_path;
      line = object->first_line;
      fail_about("never defined: ", name->text);
    }
  }
  return memory_size;
}

void add_to_word(char *at, int amount) {
  struct Integer sum;
  set_integer(&sum, join_halves((at[0] & 255) + at[1] * 256, (at[2] & 255) + at[3] * 256), 0);
  append_digit(&sum, 1, amount);
  store_word(at, sum.low);
}

void link_and_write(void) {
  int memory_size = place_objects();
  for (int i = 0; i < use_count; i++) add_to_word(uses[i].word, uses[i].object->address);
  if (data_size) code_size = align_to(code_size, PAGE_SIZE);
  if (code_size + data_size > CODE_LIMIT) fail("the program is too large");
  copy_bytes(code + code_size, data, data_size);
  code_size += data_size;
  write_executable(data_size, memory_size);
}
