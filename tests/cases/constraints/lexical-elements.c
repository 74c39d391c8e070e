// flags: -pedantic-errors
/* What C11 6.4 forbids. */
char *basic = "\u0041"; // error: universal character name
char *surrogate = "\ud800"; // error: invalid universal character name
char unknown = '\q'; // error: escape sequence
char wide = '\x100'; // error: out of range
unsigned long long huge = 0x1ffffffffffffffff; // error: too large
unsigned long long large = 9223372036854775808; // error: so large that it is unsigned
double infinite = 1e999; // error: too large for its type
void *mixed = u8"a" L"b"; // error: different encodings
