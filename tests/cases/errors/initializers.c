int variable;
int copied = variable; // error: the initializer of a static object must be constant
int outside[2] = {[2] = 1}; // error: this index is outside the array
struct { int x; } point = {.y = 1}; // error: has no member `y`
int divided = 1 / 0; // error: constant

void local(int n) {
  int array[n] = {0}; // error: a variable-length array cannot have an initializer
}
