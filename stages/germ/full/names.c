/* Every distinct spelling is stored once, so equal text is one pointer. This
   serves identifiers, all other tokens, paths and the contents of strings. */

enum { NAME_LIMIT = 0x80000, TEXT_LIMIT = 0x1000000, BUCKETS = 0x10000 };
enum { DRAFT_LIMIT = 0x10000, NESTING_LIMIT = 2000 };

struct Name {
  char *text; /* followed by a zero byte */
  int length;
  int kind; /* as a token */
  struct Name *same_bucket;

  /* Its meanings in the file being compiled. */
  struct Macro *macro;
  int is_expanding;
  struct Symbol *symbol;
  struct Symbol *tag;
  struct Label *label;
  struct Object *linked; /* what a declaration with linkage refers to */
  int is_weak;

  /* Its meanings in the whole program. */
  struct Object *external;
  struct Object *literal; /* a read-only copy of the text */
  int is_case;            /* see add_case */
};

struct Name *buckets[BUCKETS];
struct Name names[NAME_LIMIT];
int name_count;
char texts[TEXT_LIMIT];
int texts_size;

char draft[DRAFT_LIMIT + 1]; /* a spelling that is being put together */
int draft_size;

int nesting;

/* Every recursion passes here, and does `nesting--` on its way out. */
void descend(void) {
  if (nesting++ == NESTING_LIMIT) fail("nested too deeply");
}

int length_of(char *text) {
  int length = 0;
  while (text[length]) length++;
  return length;
}

void copy_bytes(char *to, char *from, int count) {
  char *end = from + count;
  while (from != end) *to++ = *from++;
}

struct Name *intern(char *text, int length) {
  char *end = text + length;
  char *at = text;
  int hash = 0;
  while (at != end) hash = (hash * 31 + *at++) & 0xffffff;
  struct Name **bucket = &buckets[hash % BUCKETS];
  struct Name *name = *bucket;
  while (name) {
    if (name->length == length) {
      char *known = name->text;
      at = text;
      while (at != end && *at == *known++) at++;
      if (at == end) return name;
    }
    name = name->same_bucket;
  }
  if (name_count == NAME_LIMIT || length >= TEXT_LIMIT - texts_size)
    fail("too many different names and literals");
  name = &names[name_count++];
  name->text = texts + texts_size;
  name->length = length;
  copy_bytes(name->text, text, length);
  texts_size += length + 1;
  name->same_bucket = *bucket;
  *bucket = name;
  return name;
}

struct Name *name_for(char *text) {
  return intern(text, length_of(text));
}

void draft_byte(int byte) {
  if (draft_size == DRAFT_LIMIT) fail("the token is too long");
  draft[draft_size++] = byte;
}

void draft_text(char *text) {
  while (*text) draft_byte(*text++);
}

void draft_number(int value) {
  if (value > 9) draft_number(value / 10);
  draft_byte('0' + value % 10);
}

struct Name *finish_draft(void) {
  int length = draft_size;
  draft_size = 0;
  return intern(draft, length);
}

/* Is the word among those of the list, which each end in a space? */
int is_listed(char *word, int length, char *list) {
  while (*list) {
    int same = 0;
    while (same < length && list[same] == word[same]) same++;
    if (same == length && list[same] == ' ') return 1;
    while (*list != ' ') list++;
    list++;
  }
  return 0;
}
