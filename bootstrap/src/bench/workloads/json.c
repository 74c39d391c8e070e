/* A parser: reads JSON into a tree on the heap, sums it, and frees it. */
#include <stdio.h>
#include <stdlib.h>

enum Kind { NUMBER, STRING, LITERAL, ARRAY, OBJECT };

typedef struct Value {
  int kind;
  int number;
  char *text;
  char *key;
  struct Value *child;
  struct Value *sibling;
} Value;

char *cursor;

int peek(void) {
  while (*cursor == ' ' || *cursor == '\n') cursor++;
  return *cursor;
}

void expect(int c) {
  if (peek() != c) exit(1);
  cursor++;
}

char *parse_string(void) {
  int i;
  int size = 0;
  char *text;
  expect('"');
  while (cursor[size] != '"') size++;
  text = malloc(size + 1);
  for (i = 0; i < size; i++) text[i] = cursor[i];
  text[size] = 0;
  cursor += size + 1;
  return text;
}

int parse_number(void) {
  int number = 0;
  int negative = *cursor == '-';
  if (negative) cursor++;
  while (*cursor >= '0' && *cursor <= '9') {
    number = number * 10 + (*cursor - '0');
    cursor++;
  }
  return negative ? -number : number;
}

Value *parse_value(void);

void parse_members(Value *parent, int closer) {
  Value *member;
  Value *last = 0;
  char *key = 0;
  cursor++;
  while (peek() != closer) {
    if (last) expect(',');
    if (parent->kind == OBJECT) {
      key = parse_string();
      expect(':');
    }
    member = parse_value();
    member->key = key;
    if (last) last->sibling = member;
    else parent->child = member;
    last = member;
  }
  cursor++;
}

Value *parse_value(void) {
  int c = peek();
  Value *value = malloc(sizeof(Value));
  value->number = 0;
  value->text = 0;
  value->key = 0;
  value->child = 0;
  value->sibling = 0;
  if (c == '{' || c == '[') {
    value->kind = c == '{' ? OBJECT : ARRAY;
    parse_members(value, c == '{' ? '}' : ']');
  } else if (c == '"') {
    value->kind = STRING;
    value->text = parse_string();
  } else if (c >= 'a') {
    value->kind = LITERAL;
    value->number = c == 't';
    while (*cursor >= 'a' && *cursor <= 'z') cursor++;
  } else {
    value->kind = NUMBER;
    value->number = parse_number();
  }
  return value;
}

int add_text(int sum, char *text) {
  for (; *text; text++) sum = (sum * 31 + *text) % 999983;
  return sum;
}

int add_value(int sum, Value *value) {
  for (; value; value = value->sibling) {
    sum = (sum * 5 + value->kind + value->number + 999983) % 999983;
    if (value->key) sum = add_text(sum, value->key);
    if (value->text) sum = add_text(sum, value->text);
    if (value->child) sum = add_value(sum, value->child);
  }
  return sum;
}

void release(Value *value) {
  Value *sibling;
  while (value) {
    sibling = value->sibling;
    if (value->key) free(value->key);
    if (value->text) free(value->text);
    release(value->child);
    free(value);
    value = sibling;
  }
}

int main(void) {
  int round;
  int sum = 0;
  Value *document;
  for (round = 0; round < 25 * SCALE; round++) {
    cursor = "{\"garden\": \"north\", \"open\": true, \"keeper\": null, \"beds\": [\n"
             "  {\"plant\": \"bean\", \"rows\": [12, 14, 9], \"sown\": {\"month\": 4, \"day\": 17}},\n"
             "  {\"plant\": \"winter wheat\", \"rows\": [120, 118], \"frost\": -15, \"covered\": false},\n"
             "  {\"plant\": \"cress\", \"rows\": [], \"notes\": [\"thin in May\", \"water daily\"]}],\n"
             " \"rain\": [[0, 3, 11, 0], [27, 140, 8, 2], [5, 0, 0, 1024]]}";
    document = parse_value();
    sum = add_value(sum, document);
    release(document);
  }
  printf("%d\n", sum);
  return 0;
}
