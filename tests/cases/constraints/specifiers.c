// flags: -pedantic-errors
/* What C11 6.7 to 6.7.5 forbids. */
int; // error: declares nothing
struct { int x; }; // error: declares nothing
typedef int list[]; typedef int list[2]; // error: already declared
void variable(int n) { typedef int row[n]; typedef int row[n]; } // error: already declared
void automatic(void) { _Thread_local int x; } // error: can be `_Thread_local`
_Thread_local void function(void); // error: can be `_Thread_local`
extern _Thread_local int shared; int shared; // error: only one declaration
no_type(void); // error: defaults to `int`
restrict int number; // error: `restrict`
void (*restrict code)(void); // error: `restrict`
typedef int *pointer; restrict pointer allowed[2];
inline int object; // error: only a function
void parameter(_Noreturn int x); // error: only a function
static int hidden; inline int uses(void) { return hidden; } // error: uses `static` `hidden`
inline int keeps(void) { static int count; return count; } // error: has a `static` variable
typedef _Alignas(8) int aligned; // error: `_Alignas` is not allowed
struct bits { _Alignas(8) int x : 1; }; // error: `_Alignas` is not allowed
void takes(_Alignas(8) int x); // error: `_Alignas` is not allowed
void holds(void) { register _Alignas(8) int x; } // error: `_Alignas` is not allowed
_Alignas(1) int lowered; // error: cannot lower
_Static_assert(1); // error: without a message
