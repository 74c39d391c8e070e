/* longjmp. The jump itself, like setjmp, comes from the compiler. */
#include <setjmp.h>

void longjmp(jmp_buf buffer, int value) { __longjmp(buffer, value ? value : 1); }
