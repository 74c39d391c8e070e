// flags: -pedantic-errors
/* What C11 6.5.9 and 6.5.16.1 forbid. */
int *pointer; void *anything; void (*function)(void);
void drop_const(const int *from) { pointer = from; } // error: qualifier is dropped
void *drop_volatile(volatile int *from) { return from; } // error: qualifier is dropped
unsigned *sign(void) { return pointer; } // error: differ in sign
unsigned char *bytes = "text"; // error: differ in sign
int compare_sign(unsigned *other) { return pointer == other; } // error: differ in sign
const int **deep(int **from) { return from; } // error: incompatible pointer types
void to_object(void) { anything = function; } // error: pointer to a function
