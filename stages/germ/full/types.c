/* Types, with the sizes and alignment of the i386 System V ABI. Qualifiers
   are dropped, and long is int: neither changes what a program does here. */

enum { TYPE_LIMIT = 0x40000, MEMBER_LIMIT = 0x80000 };

/* Ordered so that scalars come first, and arithmetic types first of those. */
enum Kind { INTEGER, FLOATING, POINTER, RECORD, ARRAY, FUNCTION, NO_VALUE };

enum Parameters { UNSPECIFIED, FIXED, AND_MORE };

struct Type {
  enum Kind kind;
  int size; /* -1 while incomplete */
  int alignment;
  int is_unsigned;
  int in_memory; /* its values are handled by their address */
  int is_union;
  int length;                 /* of an array, or -1 */
  enum Parameters parameters; /* of a function */
  struct Member *members;     /* or the parameters */
  struct Type *target;        /* what is pointed to, held or returned */
  struct Type *pointer;       /* to this type, once there is one */
};

struct Member {
  struct Name *name;
  struct Type *type;
  int offset;
  int first_bit;
  int width; /* of a bit-field, else 0 */
  struct Member *next;
};

struct Type types[TYPE_LIMIT];
int type_count;
struct Member members[MEMBER_LIMIT];
int member_count;

struct Type *integer_types[18];
struct Type *void_type;
struct Type *char_type;
struct Type *int_type;
struct Type *unsigned_type;
struct Type *float_type;
struct Type *double_type;
struct Type *long_double_type;

int align_to(int offset, int alignment) {
  if (offset > MEMORY_LIMIT) fail("the object is too large");
  return (offset + alignment - 1) & -alignment;
}

struct Type *new_type(enum Kind kind, int size) {
  if (type_count == TYPE_LIMIT) fail("too many types");
  struct Type *type = &types[type_count++];
  type->kind = kind;
  type->size = size;
  type->alignment = size < 1 ? 1 : size > 4 ? 4 : size;
  type->is_unsigned = kind == POINTER;
  type->in_memory = kind == RECORD || kind == FLOATING || size == 8;
  return type;
}

/* Stores the new member through `link`. */
struct Member *new_member(struct Member **link, struct Name *name, struct Type *type) {
  if (member_count == MEMBER_LIMIT) fail("too many members and parameters");
  struct Member *member = &members[member_count++];
  member->name = name;
  member->type = type;
  *link = member;
  return member;
}

struct Type *integer_type(int size, int is_unsigned) {
  struct Type **known = &integer_types[size * 2 + is_unsigned];
  if (!*known) {
    *known = new_type(INTEGER, size);
    (*known)->is_unsigned = is_unsigned;
  }
  return *known;
}

struct Type *pointer_to(struct Type *target) {
  if (!target->pointer) {
    target->pointer = new_type(POINTER, 4);
    target->pointer->target = target;
  }
  return target->pointer;
}

int size_of(struct Type *type) {
  if (type->size < 0) fail("the type is incomplete");
  return type->size;
}

struct Type *array_of(struct Type *element, int length) {
  struct Type *type = new_type(ARRAY, -1);
  if (size_of(element) && length > MEMORY_LIMIT / element->size) fail("the array is too large");
  if (length >= 0) type->size = length * element->size;
  type->length = length;
  type->alignment = element->alignment;
  type->target = element;
  return type;
}

/* Could two declarations of one name have these types? */
int are_compatible(struct Type *a, struct Type *b) {
  if (a == b) return 1;
  if (a->kind != b->kind || !a->target) return 0;
  if (a->size >= 0 && b->size >= 0 && a->size != b->size) return 0;
  if (a->parameters && b->parameters) {
    struct Member *other = b->members;
    for (struct Member *one = a->members; one; one = one->next) {
      if (!other || !are_compatible(one->type, other->type)) return 0;
      other = other->next;
    }
    if (other || a->parameters != b->parameters) return 0;
  }
  return are_compatible(a->target, b->target);
}

/* The integer promotions. In an #if every integer has 64 bits. */
struct Type *promoted(struct Type *type) {
  if (in_directive && type->size < 8) return integer_type(8, 0);
  return type->kind == INTEGER && type->size < 4 ? int_type : type;
}

/* The usual arithmetic conversions. */
struct Type *common_type(struct Type *a, struct Type *b) {
  a = promoted(a);
  b = promoted(b);
  if (a->kind != b->kind) return a->kind == FLOATING ? a : b;
  if (a->size != b->size) return a->size > b->size ? a : b;
  return a->is_unsigned ? a : b;
}

void define_types(void) {
  void_type = new_type(NO_VALUE, -1);
  char_type = integer_type(1, 0);
  int_type = integer_type(4, 0);
  unsigned_type = integer_type(4, 1);
  float_type = new_type(FLOATING, 4);
  double_type = new_type(FLOATING, 8);
  long_double_type = new_type(FLOATING, 12);
}
