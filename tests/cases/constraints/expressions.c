// flags: -pedantic-errors
/* What C11 6.5 forbids. */
struct pair { int bits : 3; } pair; struct unknown; int number, *pointer; void *anything; void (*function)(void);
int same = _Generic(1, long: 1, long: 2, default: 3); // error: match the same type
int incomplete = _Generic(1, struct unknown: 1, default: 3); // error: incomplete type
void of_register(void) { register int x; pointer = &x; } // error: `register` variable
void of_parameter(register int x) { pointer = &x; } // error: `register` variable
void of_member(void) { register struct { int x; } s; pointer = &s.x; } // error: `register` variable
int of_incomplete = _Alignof(int[]); // error: incomplete type
int of_bits = __alignof__(pair.bits); // error: bit-field
int of_void = sizeof(void); // error: size of `void`
int of_expression = _Alignof(number); // error: of an expression
void step(void) { anything += 1; } // error: size of `void`
void cast(void) { pair = (struct pair)pair; } // error: cast to a struct
int below_null(void) { return pointer < 0; } // error: ordering
int below_function(void) { return function < function; } // error: ordering
int with_function(void) { return anything == function; } // error: pointer to a function
void one_void(void) { number ? 1 : (void)0; } // error: one `void` arm
int no_middle(void) { return number ?: 1; } // error: middle of `?:`
int statements(void) { return ({ 1; }); } // error: statement expression
