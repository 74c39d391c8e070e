/* The start of a declaration: storage class, type and attributes. */

struct Declaration {
  int storage; /* its keyword, or 0 */
  int is_weak;
  struct Type *base;
  struct Name *name; /* of the declarator read last, or 0 */
};

void parse_specifiers(struct Declaration *declaration);
struct Type *parse_declarator(struct Declaration *declaration);

int is_type_name(void) {
  return token == NAME && token_name->symbol && token_name->symbol->meaning == TYPE_NAME;
}

int starts_declaration(void) {
  return (token >= VOID && token <= ATTRIBUTE) || is_type_name();
}

void skip_parenthesized(void) {
  for (int depth = accept('('); depth; next_token()) {
    if (token == END_OF_FILE) fail_expecting(")");
    depth += (token == '(') - (token == ')');
  }
}

/* attributes: { '__attribute__' '((' { name [ '(' ... ')' ] [ ',' ] } '))' }
   Returns whether `weak` is among them. */
int parse_attributes(void) {
  int is_weak = 0;
  while (accept(ATTRIBUTE)) {
    expect('(');
    expect('(');
    while (!accept(')')) {
      char *word = token_name->text;
      int length = token_name->length;
      if (length > 4 && word[0] == '_' && word[1] == '_') {
        word += 2;
        length -= 4;
      }
      if (is_listed(word, length, "weak ")) is_weak = 1;
      else if (!is_listed(word, length, "always_inline cold const format malloc noinline ") &&
               !is_listed(word, length, "nonnull noreturn pure unused used "))
        fail_about("outside germ's C: the attribute ", token_name->text);
      next_token();
      skip_parenthesized();
      accept(',');
    }
    expect(')');
  }
  return is_weak;
}

/* Finds or makes the type that a keyword and the tag after it refer to. */
struct Type *parse_tag(int keyword) {
  struct Name *name = 0;
  parse_attributes();
  if (token != '{') {
    name = expect_name();
    /* A definition, or a tag on its own, declares anew in an inner scope. */
    if (token == '{' || token == ';' ? is_in_this_scope(name->tag) : name->tag != 0) {
      if (name->tag->value != keyword) fail_about("the tag is of another kind: ", name->text);
      if (token == '{' && name->tag->type->size >= 0) fail_about("already defined: ", name->text);
      return name->tag->type;
    }
  }
  struct Type *type = new_type(RECORD, -1);
  type->is_union = keyword == UNION;
  if (name) declare(name, TAG, type)->value = keyword;
  return type;
}

/* enum: 'enum' [ name ] [ '{' name [ '=' constant ] { ',' ... } '}' ]
   As in GCC, the type is unsigned unless a value is negative. */
struct Type *parse_enum(void) {
  struct Name *tag = token == NAME ? token_name : 0;
  struct Type *type = parse_tag(ENUM);
  if (!accept('{')) {
    if (type->kind != INTEGER) refuse("an enum that is used before its definition");
    return type;
  }
  struct Type *word = integer_type(8, 0);
  struct Node *value = constant(0, word);
  type = unsigned_type;
  while (!accept('}')) {
    struct Name *name = expect_name();
    if (accept('=')) value = convert(parse_constant(), word);
    if (value->value.high != value->value.low >> 31) refuse("an enumerator beyond int");
    if (value->value.high) type = int_type;
    declare(name, ENUMERATOR, int_type)->value = value->value.low;
    value = binary('+', value, constant(1, word));
    if (token != '}') expect(',');
  }
  if (tag) tag->tag->type = type;
  return type;
}

/* How far a struct or union has been filled. */
struct Layout {
  struct Type *record;
  struct Member **link; /* for the next member */
  int bytes;
  int bits; /* after those, 0 to 7 */
  int size;
};

/* `width` is -1 for a member that is not a bit-field. A bit-field shares the
   aligned unit of its type with its neighbours if it fits there. */
void lay_out_member(struct Layout *layout, struct Name *name, struct Type *type, int width) {
  int size = type->kind == ARRAY && type->length < 0 ? 0 : size_of(type);
  int offset = layout->bytes & -type->alignment;
  int first_bit = (layout->bytes - offset) * 8 + layout->bits;
  if (width <= 0 || first_bit + width > size * 8) {
    offset = align_to(layout->bytes + (layout->bits > 0), type->alignment);
    first_bit = 0;
  }
  int end = offset + (width < 0 ? size : (first_bit + width + 7) / 8);
  if (end > layout->size) layout->size = end;
  if (!layout->record->is_union) {
    layout->bits = width < 0 ? 0 : (first_bit + width) % 8;
    layout->bytes = end - (layout->bits > 0);
  }
  if (!name && width >= 0) return;

  struct Member *member = new_member(layout->link, name, type);
  layout->link = &member->next;
  member->offset = offset;
  member->first_bit = first_bit;
  member->width = width < 0 ? 0 : width;
  if (type->alignment > layout->record->alignment) layout->record->alignment = type->alignment;
}

/* members: specifiers [ declarator [ ':' constant ] { ',' ... } ] ';' */
void parse_members(struct Layout *layout) {
  struct Declaration declaration;
  int may_be_anonymous = (token == STRUCT || token == UNION) && peek() == '{';
  parse_specifiers(&declaration);
  if (token == ';') {
    if (may_be_anonymous) lay_out_member(layout, 0, declaration.base, -1);
    else refuse("a member declaration that has no name");
  }
  while (!accept(';')) {
    struct Type *type = parse_declarator(&declaration);
    int width = -1;
    if (accept(':')) {
      if (type->kind != INTEGER || type->size > 4)
        refuse("a bit-field whose type is wider than int");
      width = count_in(parse_constant(), type->size * 8);
    }
    if (declaration.name ? !width : width < 0) fail("the member needs a name and a size");
    lay_out_member(layout, declaration.name, type, width);
    if (token != ';') expect(',');
  }
}

/* record: ( 'struct' | 'union' ) [ name ] [ '{' { members } '}' ] */
struct Type *parse_record(int keyword) {
  struct Layout layout;
  layout.record = parse_tag(keyword);
  if (!accept('{')) return layout.record;
  layout.link = &layout.record->members;
  layout.bytes = 0;
  layout.bits = 0;
  layout.size = 0;
  descend();
  while (!accept('}')) parse_members(&layout);
  nesting--;
  if (layout.record->size >= 0) fail("the type is defined inside itself");
  layout.record->size = align_to(layout.size, layout.record->alignment);
  return layout.record;
}

/* `basic` and `sign` are keywords or 0; `longs` is -1 for short. */
struct Type *basic_type(int basic, int sign, int longs) {
  if (basic == DOUBLE && longs == 1 && !sign) return long_double_type;
  if (longs > 2 || (longs && basic && basic != INT) || (sign && (basic == VOID || basic >= FLOAT)))
    fail("these words do not form a type");
  if (basic == VOID) return void_type;
  if (basic == FLOAT) return float_type;
  if (basic == DOUBLE) return double_type;
  if (!basic && !sign && !longs) fail_expecting("a type");
  return integer_type(basic == CHAR ? 1 : longs < 0 ? 2 : longs == 2 ? 8 : 4, sign == UNSIGNED);
}

/* specifiers: { storage-class | qualifier | attributes | type-specifier } */
void parse_specifiers(struct Declaration *declaration) {
  struct Type *named = 0;
  int basic = 0;
  int sign = 0;
  int longs = 0;
  declaration->storage = 0;
  declaration->is_weak = 0;
  while (starts_declaration()) {
    int keyword = token;
    if (keyword == ATTRIBUTE) {
      declaration->is_weak |= parse_attributes();
      continue;
    }
    if (keyword == NAME) {
      if (named || basic || sign || longs) break;
      named = token_name->symbol->type;
    } else if (keyword <= ENUM && (named || (basic && keyword <= DOUBLE))) {
      fail("the declaration has two types");
    }
    next_token();
    if (keyword == NAME || keyword >= CONST) continue;
    if (keyword <= DOUBLE) basic = keyword;
    else if (keyword <= LONG) longs += keyword == LONG ? 1 : -1;
    else if (keyword <= UNSIGNED) sign = keyword;
    else if (keyword <= UNION) named = parse_record(keyword);
    else if (keyword == ENUM) named = parse_enum();
    else declaration->storage = keyword;
  }
  if (named && (basic || sign || longs)) fail("the declaration has two types");
  declaration->base = named ? named : basic_type(basic, sign, longs);
}
