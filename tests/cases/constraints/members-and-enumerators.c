// flags: -pedantic-errors
/* What C11 6.7.2.1 to 6.7.2.3 forbids. */
struct empty {}; // error: without named members
struct nothing { int x; int; }; // error: declares no member
struct stray { int x;; }; // error: lone `;`
struct alone { int list[]; }; // error: flexible array must follow
union either { int x; int list[]; }; // error: flexible array must follow
struct open { int x; int list[]; };
struct outer { struct open inner; }; // error: flexible array inside
struct open several[2]; // error: flexible array inside
enum large { LARGE = 0x80000000 }; // error: beyond the range
enum later *early; // error: before its values
