// flags: -pedantic-errors
/* What C11 6.7.6 forbids. */
int none[0]; // error: length 0
int global[static 2]; // error: parameter's first `[]`
void inner(int rows[2][const 2]); // error: parameter's first `[]`
void no_length(int list[static]); // error: expected an expression
void local(void) { int list[*]; } // error: `[*]`
void defined(int list[*]) {} // error: `[*]`
int names(a, b); // error: parameters without types
int (*pointer)(a); // error: parameters without types
int qualified(const void); // error: cannot be `void`
int variadic(int, ...); int variadic(); // error: conflicting types
