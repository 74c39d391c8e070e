int negative[-1]; // error: an array cannot have a negative length
struct wide { int bits : 33; }; // error: the width of this bit-field must be from 1 to 32
struct early { int items[]; int count; }; // error: a flexible array must be the last member
struct self { struct self inner; }; // error: `struct self` is an incomplete type
long short mixed; // error: these type specifiers cannot be combined
static extern int stored; // error: a declaration can have only one storage class
int returns_array(void)[2]; // error: a function cannot return an array or a function
_Alignas(3) char odd; // error: an alignment must be a power of two
_Static_assert(sizeof(int) == 2, "needs a small int"); // error: static assertion failed: needs a small int
