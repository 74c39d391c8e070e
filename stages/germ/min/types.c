/* Types, and the declaration of names. */

enum { TYPE_LIMIT = 1024, MEMBER_LIMIT = 1024 };

/* A type's kind is one of these or its keyword. From CHAR on they are scalar. */
enum { ARRAY = 1, POINTER = ENUM + 1 };

struct Type {
  int kind;
  int size;             /* 0 while incomplete */
  struct Type *target;  /* of a pointer or array */
  struct Type *pointer; /* to this type, once there is one */
  struct Member *members;
};

struct Member {
  struct Name *name;
  struct Type *type;
  int offset;
  struct Member *next;
};

/* Where a value is. From GLOBAL on, the number is the ModRM byte for it. */
enum Place {
  UNDECLARED,
  FUNCTION, /* its code is at the offset, once defined */
  CONSTANT, /* the offset is the value */
  IN_FLAGS, /* the offset is a condition */
  GLOBAL = ABSOLUTE,
  AT_EAX = WORD_OFFSET + EAX,
  AT_EBX = WORD_OFFSET + EBX,
  LOCAL = WORD_OFFSET + EBP,
  IN_EAX = TWO_REGISTERS + EAX
};

struct Type types[TYPE_LIMIT];
int type_count;
struct Member members[MEMBER_LIMIT];
int member_count;
struct Type *void_type;
struct Type *char_type;
struct Type *int_type;
struct Name *last_declared;

int parse_constant(void);
struct Type *parse_type(void);

struct Type *new_type(int kind, int size, struct Type *target) {
  if (type_count == TYPE_LIMIT) fail("too many types");
  struct Type *made = types;
  made += type_count;
  type_count += 1;
  made->kind = kind;
  made->size = size;
  made->target = target;
  return made;
}

struct Type *pointer_to(struct Type *target) {
  if (!target->pointer) target->pointer = new_type(POINTER, WORD_SIZE, target);
  return target->pointer;
}

int size_of(struct Type *type) {
  if (!type->size) fail("the type has no size");
  return type->size;
}

/* How many bytes are in use after adding an object. All take whole words. */
int add_object(int used, struct Type *type) {
  if (used > MEMORY_LIMIT) fail("the variables are too large");
  return (used + size_of(type) + WORD_SIZE - 1) & -WORD_SIZE;
}

/* No name hides another, so each has one meaning at a time. */
void declare(struct Name *name, int place, int offset, struct Type *type) {
  if (name->place) fail_about("already declared: ", name->spelling);
  name->place = place;
  name->offset = offset;
  name->type = type;
  name->declared_before = last_declared;
  last_declared = name;
}

void forget_names_after(struct Name *last_kept) {
  for (; last_declared != last_kept; last_declared = last_declared->declared_before)
    last_declared->place = UNDECLARED;
}

/* array-suffix: [ '[' constant ']' ] */
struct Type *parse_array_suffix(struct Type *element) {
  if (!accept('[')) return element;
  int count = parse_constant();
  if (count < 1 || count > MEMORY_LIMIT / size_of(element)) fail("the array size is out of range");
  expect(']');
  return new_type(ARRAY, count * element->size, element);
}

/* struct: 'struct' name [ '{' { type name array-suffix ';' } '}' ] */
struct Type *parse_struct(void) {
  struct Name *name = expect_name();
  int size = 0;
  if (!name->tag) name->tag = new_type(STRUCT, 0, 0);
  if (!accept('{')) return name->tag;
  if (name->tag->members) fail_about("already defined: struct ", name->spelling);
  while (!accept('}')) {
    if (member_count == MEMBER_LIMIT) fail("too many members");
    struct Member *member = members;
    member += member_count;
    member_count += 1;
    member->next = name->tag->members;
    name->tag->members = member;
    member->type = parse_type();
    member->name = expect_name();
    member->type = parse_array_suffix(member->type);
    member->offset = size;
    size = add_object(size, member->type);
    expect(';');
  }
  name->tag->size = size;
  return name->tag;
}

/* enum: 'enum' [ name ] [ '{' name [ '=' constant ] { ',' ... } '}' ] */
void parse_enum(void) {
  accept(NAME);
  if (!accept('{')) return;
  int value = -1;
  while (!accept('}')) {
    struct Name *name = expect_name();
    if (accept('=')) value = parse_constant();
    else value++;
    declare(name, CONSTANT, value, int_type);
    if (token != '}') expect(',');
  }
}

/* type: ( 'void' | 'char' | 'int' | struct | enum ) { '*' } */
struct Type *parse_type(void) {
  struct Type *type = int_type;
  int keyword = token;
  if (keyword < VOID || keyword > ENUM) fail("expected a type of the subset");
  next_token();
  if (keyword == VOID) type = void_type;
  else if (keyword == CHAR) type = char_type;
  else if (keyword == STRUCT) type = parse_struct();
  else if (keyword == ENUM) parse_enum();
  while (accept('*')) type = pointer_to(type);
  return type;
}
