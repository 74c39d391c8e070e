/* An initializer is first flattened to a list of parts, which also tells the
   length of an array. The parts then become data, or assignments to a local. */

enum { PART_LIMIT = 0x100000 };

struct Part {
  int offset;
  struct Type *type;    /* an array only if the value is a string */
  struct Member *field; /* if it is a member */
  struct Node *value;
};

struct Part parts[PART_LIMIT];
int part_count;

/* A value that has been read, while its place is sought among inner objects
   whose braces were left out. */
struct Node *unplaced;

int parse_part(struct Type *type, int offset, struct Member *field);

int is_aggregate(struct Type *type) {
  return type->kind == ARRAY || type->kind == RECORD;
}

int holds_characters(struct Type *type) {
  return type->kind == ARRAY && type->target->kind == INTEGER && type->target->size == 1;
}

/* A comma before a closing brace is left for whoever opened the brace. */
int accept_separator(void) {
  return token == ',' && peek() != '}' && accept(',');
}

/* Returns how many elements an array was given. */
int parse_elements(struct Type *type, int offset) {
  int count = 0;
  if (type->kind == RECORD ? !type->members : !type->length) fail("too many initializers");
  if (type->kind == RECORD) {
    for (struct Member *member = type->members; member; member = member->next) {
      if (member->type->size < 0) refuse("an initializer for a flexible array");
      parse_part(member->type, offset + member->offset, member);
      if (type->is_union || !member->next || !accept_separator()) break;
    }
    return 0;
  }
  while (!count || (count != type->length && accept_separator())) {
    parse_part(type->target, align_to(offset + count * type->target->size, 1), 0);
    count++;
  }
  return count;
}

/* initializer: assignment | '{' initializer { ',' initializer } [ ',' ] '}'
   Returns how many elements an array was given. */
int parse_part(struct Type *type, int offset, struct Member *field) {
  int count = 0;
  descend();
  if (!unplaced && accept('{')) {
    if (!is_aggregate(type) || (token == STRING && holds_characters(type)))
      count = parse_part(type, offset, field);
    else if (token != '}') count = parse_elements(type, offset);
    if (accept(',') && token != '}') fail("too many initializers");
    expect('}');
  } else {
    if (!unplaced && (token == '.' || token == '[')) refuse("a designated initializer");
    if (!unplaced) unplaced = parse_assignment();
    struct Name *bytes = holds_characters(type) ? bytes_of_string(unplaced) : 0;
    if (!bytes && is_aggregate(type) && (type->kind == ARRAY || unplaced->type != type)) {
      count = parse_elements(type, offset);
    } else {
      if (part_count == PART_LIMIT) fail("the initializer is too large");
      struct Part *part = &parts[part_count++];
      part->offset = offset;
      part->type = type;
      part->field = field;
      part->value = unplaced;
      unplaced = 0;
      if (bytes) {
        if (type->length >= 0 && bytes->length > type->length)
          fail("the string is too long for the array");
        count = bytes->length + (bytes->length != type->length);
        part->type = array_of(char_type, count);
      }
    }
  }
  nesting--;
  return count;
}

/* Fills `parts`, and returns the type with any length that was left out. */
struct Type *parse_initializer(struct Type *type) {
  int is_braced = token == '{';
  if (type->kind != ARRAY) size_of(type);
  part_count = 0;
  int count = parse_part(type, 0, 0);
  if (!is_braced && (type->kind == ARRAY ? parts->type->kind != ARRAY : parts->type != type))
    fail("the initializer needs braces");
  return type->size < 0 ? array_of(type->target, count) : type;
}

void store_part(char *at, struct Part *part) {
  if (part->type->kind == ARRAY) {
    copy_bytes(at, bytes_of_string(part->value)->text, part->type->size);
    return;
  }
  if (part->type->kind == FLOATING) refuse("a floating initializer for a static variable");
  struct Node *value = convert(value_of(part->value), part->type);
  int is_bit_field = part->field && part->field->width;
  if (value->operation == FIXED_ADDRESS && !is_bit_field) {
    store_word(at, value->offset);
    record_use(at, value->object);
    return;
  }
  if (value->operation != CONSTANT) fail("the initializer is not constant");
  if (is_bit_field) {
    value = binary('&', value, constant(low_bits(part->field->width), int_type));
    value = binary(SHIFT_LEFT, value, constant(part->field->first_bit, int_type));
  }
  for (int i = 0; i < part->type->size; i++)
    at[i] |= (i < 4 ? value->value.low : value->value.high) >> i % 4 * 8;
}

/* Returns the variable's offset in `data`. */
int initialize_static(struct Type *type) {
  int offset = allocate_data(type);
  for (int i = 0; i < part_count; i++) store_part(data + offset + parts[i].offset, &parts[i]);
  return offset;
}

void initialize_local(int offset, struct Type *type) {
  struct Node *whole = local_variable(offset, type);
  if (is_aggregate(type) && (part_count != 1 || parts->type != type))
    emit_clear(offset, type->size);
  for (struct Part *part = parts; part < parts + part_count; part++) {
    struct Node *target = part_of(whole, part->offset, part->type, part->field);
    if (part->type->kind != ARRAY) {
      generate(assign(target, part->value));
    } else {
      generate_operands(value_of(part->value), value_of(target));
      emit_copy(part->type->size);
    }
  }
}
