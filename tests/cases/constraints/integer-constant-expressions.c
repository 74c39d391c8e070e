// flags: -pedantic-errors
/* What C11 6.6p6 forbids, and what it allows. */
int x;
const int one = 1;
enum { PRODUCT = x * 0 }; // error: this operand
enum { SKIPPED = 1 ? 1 : x }; // error: this operand
enum { SUM = (int)(1.0 + 2.0) }; // error: this operand
enum { NEGATED = (int)-1.0 }; // error: this operand
enum { POINTER = (int)(char *)1 }; // error: this operand
enum { SIGN = 1 << 31 }; // error: the sign
enum { HUGE = (int)1e20 }; // error: overflow in a constant
_Static_assert(1.0 < 2.0, "floating"); // error: this operand
int designated[] = { [one] = 1 }; // error: this operand
int global[(int)(1.0 * 2)]; // error: this operand
struct member { int a[x * 0 + 1]; }; // error: this operand
void lasting(void) { static int a[x * 0 + 1]; } // error: this operand
void filled(void) { int a[(1, 2)] = { 0 }; } // error: comma
int literal = (int){ 1 }; // error: a compound literal as a constant
void pointing(void) { static int *p = (int[]){ 1 }; } // error: a compound literal in a `static`
_Thread_local int own, *address = &own; // error: in a constant

struct pair { int a, b; };
enum { CAST = (int)(2.5), SIZE = sizeof(x + 1.0), OFFSET = __builtin_offsetof(struct pair, b) };
enum { CHOSEN = _Generic(x, int: 1, default: x), KNOWN = __builtin_constant_p(x) };
int arithmetic = (int)(1.0 + 2.0), *elements = (int[]){ 1 };
void variable(int a[x * 0 + 1]) { int b[(int)(1.0 * 2)]; }
