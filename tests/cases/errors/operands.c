struct flags { int bit : 1; };
struct opaque;

void operate(struct flags flags, int *pointer, double real) {
  flags + 1; // error: `+` cannot be applied to `struct flags` and `int`
  pointer * 2; // error: `*` cannot be applied to `int *` and `int`
  real % 2; // error: `%` cannot be applied to `double` and `int`
  *real; // error: expected a pointer
  &flags.bit; // error: cannot take the address of a bit-field
  &1; // error: only an lvalue or a function has an address
  (int)flags; // error: cannot cast `struct flags` to `int`
  (double)pointer; // error: cannot cast `int *` to `double`
  sizeof(struct opaque); // error: `struct opaque` is an incomplete type
  _Generic(real, int: 1); // error: no association of this `_Generic` matches `double`
}
