/* The typed tree of one expression, and conversions between types.

   Values of long long and the floating types live in memory, like structs.
   Whatever is done to them becomes a call of a helper in <sprout/wide.h>. */

enum { NODE_LIMIT = 0x100000, TREE_DEPTH_LIMIT = 10000 };

/* A node's operation is one of these, or the token of = , ? ! or a binary
   operator. An arm of ?: is `left` or `right` of the node's `right`. */
enum Operation {
  CONSTANT = 1, /* `value` */
  FIXED_ADDRESS, /* of `object`, plus `offset` */
  FRAME_ADDRESS, /* ebp plus `offset` */
  CONTENTS,      /* what `left` points to; every variable is one of these */
  BIT_FIELD,     /* `field` of the unit `left` */
  CONVERSION,    /* `left`, narrowed if the type asks for it */
  FUNCTION_CALL, /* of `left`, with arguments `right` and any result at `offset` */
  ARGUMENT       /* `left`, after the arguments `right` */
};

struct Node {
  int operation;
  struct Type *type;
  struct Node *left;
  struct Node *right;
  int depth;
  int offset;
  struct Integer value;
  struct Object *object;
  struct Member *field;
};

struct Node nodes[NODE_LIMIT]; /* emptied for each statement and declaration */
int node_count;

struct Node *binary(int operator, struct Node *left, struct Node *right);

struct Node *new_node(int operation, struct Type *type, struct Node *left, struct Node *right) {
  if (node_count == NODE_LIMIT) fail("the expression or initializer is too large");
  struct Node *node = &nodes[node_count++];
  node->operation = operation;
  node->type = type;
  node->left = left;
  node->right = right;
  node->depth = left ? left->depth + 1 : 0;
  if (right && right->depth >= node->depth) node->depth = right->depth + 1;
  if (node->depth > TREE_DEPTH_LIMIT) fail("the expression is too long");
  return node;
}

/* A copy whose type has the same representation. */
struct Node *retyped(struct Node *node, struct Type *type) {
  struct Node *copy = new_node(node->operation, type, node->left, node->right);
  copy->offset = node->offset;
  copy->value.low = node->value.low;
  copy->value.high = node->value.high;
  copy->object = node->object;
  return copy;
}

struct Node *wide_constant(struct Integer *value, struct Type *type) {
  struct Node *node = new_node(CONSTANT, type, 0, 0);
  set_integer(&node->value, value->low, value->high);
  wrap_integer(&node->value, type->size, type->is_unsigned);
  return node;
}

struct Node *constant(int word, struct Type *type) {
  struct Integer value;
  set_integer(&value, word, word >> 31);
  return wide_constant(&value, type);
}

int is_zero(struct Node *node) {
  return node->operation == CONSTANT && !node->value.low && !node->value.high;
}

/* The object of the given type that lies at an address. */
struct Node *contents(struct Node *address, struct Type *type) {
  return new_node(CONTENTS, type, address, 0);
}

struct Node *local_variable(int offset, struct Type *type) {
  struct Node *address = new_node(FRAME_ADDRESS, int_type, 0, 0);
  address->offset = offset;
  return contents(address, type);
}

struct Node *temporary(struct Type *type) {
  return local_variable(allocate_in_frame(type), type);
}

struct Node *fixed_address(struct Object *object) {
  struct Node *address = new_node(FIXED_ADDRESS, int_type, 0, 0);
  address->object = object;
  address->offset = 0;
  return address;
}

int is_address(struct Node *node) {
  return node->operation == FIXED_ADDRESS || node->operation == FRAME_ADDRESS;
}

/* A constant, an address or a variable: one instruction loads it. */
int is_simple(struct Node *node) {
  return node->operation == CONTENTS ? is_address(node->left) : node->operation <= FRAME_ADDRESS;
}

/* The address of an object, or of any value that lives in memory. */
struct Node *address_of(struct Node *node, struct Type *pointer) {
  if (node->operation == CONTENTS) return retyped(node->left, pointer);
  return new_node(CONVERSION, pointer, node, 0);
}

/* An object, or bit-field, within another. */
struct Node *part_of(struct Node *whole, int offset, struct Type *type, struct Member *field) {
  struct Node *address = address_of(whole, int_type);
  if (offset) address = binary('+', address, constant(offset, int_type));
  struct Node *part = contents(address, type);
  if (!field || !field->width) return part;
  part = new_node(BIT_FIELD, field->width < 32 ? int_type : type, part, 0);
  part->field = field;
  return part;
}

struct Node *call(struct Node *function, struct Node *arguments, struct Type *result) {
  struct Node *node = new_node(FUNCTION_CALL, result, function, arguments);
  if (result->in_memory) node->offset = allocate_in_frame(result);
  return node;
}

/* Adds "i64", "u32", "f80" or the like to the draft. */
void draft_type(struct Type *type, int sign_matters) {
  draft_byte(type->kind == FLOATING ? 'f' : type->is_unsigned && sign_matters ? 'u' : 'i');
  draft_number(type->size == 12 ? 80 : type->size * 8);
}

/* Calls the helper that the draft names. `second` may be 0. */
struct Node *call_helper(struct Node *first, struct Node *second, struct Type *result) {
  struct Node *arguments = new_node(ARGUMENT, 0, first, 0);
  if (second) arguments = new_node(ARGUMENT, 0, second, arguments);
  return call(fixed_address(external_object(finish_draft())), arguments, result);
}

void draft_helper(struct Type *type, int sign_matters, char *action) {
  draft_text("__");
  draft_type(type, sign_matters);
  draft_byte('_');
  draft_text(action);
}

/* Converts a value that value_of returned. */
struct Node *convert(struct Node *node, struct Type *to) {
  struct Type *from = node->type;
  if (from == to) return node;
  if (to->kind == NO_VALUE) return new_node(CONVERSION, to, node, 0);
  if (from->kind > POINTER || to->kind > POINTER || from->kind + to->kind == FLOATING + POINTER)
    fail("the value cannot be converted to this type");
  if (from->kind == POINTER && to->size == 8) return convert(convert(node, int_type), to);

  if (from->kind == FLOATING || to->kind == FLOATING) {
    if (from->size < 4 || to->size < 4) return convert(convert(node, int_type), to);
  } else if (node->operation == CONSTANT) {
    return wide_constant(&node->value, to);
  } else if (from->size == to->size && to->size >= 4) {
    return retyped(node, to);
  } else if (from->size == 8) {
    return convert(part_of(node, 0, int_type, 0), to);
  } else if (to->size != 8) {
    return new_node(CONVERSION, to, node, 0);
  } else if (from->size < 4) {
    return convert(convert(node, int_type), to);
  }
  draft_helper(to, from->kind == FLOATING, "from_");
  draft_type(from, 1);
  return call_helper(node, 0, to);
}

/* Shifts a bit-field to the top of the word and back, which extends it. */
struct Node *extract_field(struct Node *unit, struct Member *field) {
  struct Node *word = convert(unit, integer_type(4, field->type->is_unsigned));
  word = binary(SHIFT_LEFT, word, constant(32 - field->width - field->first_bit, int_type));
  word = binary(SHIFT_RIGHT, word, constant(32 - field->width, int_type));
  return field->width < 32 ? convert(word, int_type) : word;
}

/* What an operand stands for, unless it is assigned or under & or sizeof. */
struct Node *value_of(struct Node *node) {
  struct Type *type = node->type;
  if (type->kind == ARRAY) return address_of(node, pointer_to(type->target));
  if (type->kind == FUNCTION) return address_of(node, pointer_to(type));
  if (node->operation == BIT_FIELD) return extract_field(node->left, node->field);
  return node;
}

/* A word that is zero just when the value is. */
struct Node *truth_of(struct Node *node) {
  node = value_of(node);
  if (node->type->kind > POINTER) fail("expected a number or a pointer");
  if (node->operation == CONSTANT) return constant(!is_zero(node), int_type);
  if (!node->type->in_memory) return node;
  draft_helper(node->type, 0, "nonzero");
  return call_helper(node, 0, int_type);
}
