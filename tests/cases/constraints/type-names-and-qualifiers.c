// flags: -pedantic-errors
/* What C11 6.7.2 to 6.7.7 forbid outside the declaration of a name. */
int size = sizeof(const); // error: defaults to `int`
struct untyped { const a; }; // error: defaults to `int`
int aligned = sizeof(_Alignas(8) int); // error: `_Alignas` is not allowed
struct lowered { _Alignas(1) struct { int a; }; }; // error: cannot lower
int starred = sizeof(int (*)[*]); // error: `[*]` in a type name
struct listed { int (*f)(a, b); }; // error: parameters without types
typedef void function(void);
const function qualified; // error: a qualified function type
inline struct bare { int a; }; // error: only a function
_Thread_local _Thread_local int twice; // error: is repeated
void split(int a[const static const 2]); // error: expected an expression
typedef int open[size]; // error: not allowed here
typedef struct { int a; } inner;
struct anonymous { inner; }; // error: a typedef name as an anonymous member
struct tailed { int a, b[]; };
union holder { struct tailed t; int a; };
extern union holder holders[2]; // error: a flexible array inside
void dropping(int *restrict *a, int **b) { b = a; } // error: a qualifier is dropped
void adding(const int (*a)[2], int (*b)[2]) { a = b; } // error: differ in qualifiers
int named(a, function) { return 0; } // error: expected a parameter's name
