struct pair { int x, y; };

void assign(const int constant, const char *text, struct pair pair) {
  int array[2], other[2];
  constant = 1; // error: cannot assign to the read-only type
  text[0]++; // error: cannot assign to the read-only type
  array = other; // error: cannot assign to
  constant + 1 = 2; // error: only an lvalue can be assigned to
  pair = 1; // error: expected `struct pair`, found `int`
}
