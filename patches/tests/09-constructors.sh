# Constructors and destructors run, in the order of their priorities, across files.
cat >other.c <<'END'
#include <stdio.h>
__attribute__((constructor(200))) static void second(void) { putchar('b'); }
__attribute__((destructor(200))) static inline void last(void) { putchar('f'); }
END
cat >test.c <<'END'
#include <stdio.h>
static void third(void) __attribute__((constructor));
static void third(void) { putchar('c'); }
void __attribute__((constructor(101))) first(void) { putchar('a'); }
__attribute__((__destructor__)) void after(void) { putchar('e'); }
int main(void) { putchar('d'); return 0; }
END
"$TCC" -c other.c
"$TCC" other.o test.c -o test
[ "$(./test)" = abcdef ]
