// flags: -pedantic-errors
/* What C11 6.9 forbids. */
; // error: lone `;`
register int stored(void) { return 0; } // error: only a local variable
static int absent(void); int caller(void) { return 0 && absent(); } // error: never defined
static int list[]; // error: without a length
void unnamed(int) {} // error: without a name
void untyped(x) {} // error: defaults to `int`
void lasting(x) static int x; {} // error: `register`
void repeated(x) int x; int x; {} // error: already declared
