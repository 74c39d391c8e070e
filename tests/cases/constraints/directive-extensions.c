// flags: -pedantic-errors
/* More of what C11 6.10 forbids. */
#if 1 << 63 // error: overflow in a constant
#endif
#if -(-9223372036854775807 - 1) // error: overflow in a constant
#endif
#if 18446744073709551615 // error: too large for a signed type
#endif
#if '\q' // error: this escape sequence
#endif
#define NAMED(rest...) // error: a name for a macro's
#define OPTIONAL(...) __VA_OPT__(1) // error: `__VA_OPT__`
#define PARAMETER(__VA_ARGS__) // error: `__VA_ARGS__` outside
#ident "version" // error: this directive
int __VA_ARGS__; // error: `__VA_ARGS__` outside
