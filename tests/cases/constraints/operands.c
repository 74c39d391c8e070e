// flags: -pedantic-errors
/* More of what C11 6.4 and 6.5 forbid. */
struct unknown;
struct large { int a[20]; };
extern void nothing;
int binary = 0b1; // error: a binary constant
const char *outside = __func__; // error: outside a function
unsigned wide[] = L"a"; // error: not a string of `unsigned int`
char wrapped[] = ("a"); // error: a bare string
void *unreal(void) { return &nothing; } // error: a `void` object
void *code(void) { return (void *)code; } // error: a cast between pointers
void kept(register struct large a) { &a; } // error: `register`
void unread(struct unknown *p) { (void)*p; } // error: incomplete type
void apart(int (*a)[2], int (*b)[]) { a - b; } // error: incomplete type
void fixed(struct { struct { const int a; } b[2]; } *p) { *p = *p; } // error: read-only
void forgotten(void) { { void gone(void); } gone(); } // error: implicit declaration
int promoted(char); int promoted(a) char a; { return a; } // error: overrides an argument's promotion
void (*null)(void) = (void (*)(void))(void *)0;
