// flags: -pedantic-errors
/* What C11 6.6 forbids. */
int sum = 2147483647 + 1; // error: overflow in a constant
enum { NEGATED = -(-2147483647 - 1) }; // error: overflow in a constant
char product[65536 * 65536 + 1]; // error: overflow in a constant
long long wide = 9223372036854775807 + 1; // error: overflow in a constant
enum { SECOND = (1, 2) }; // error: comma
int unevaluated = (0 && 2147483647 + 1) + (1 ? 2 : (3, 4)) + sizeof(2147483647 + 1);
