/* C11 6.7p3-4, with the composite types of 6.2.7. */
typedef int rows(int (*)[]);
typedef int rows(int (*)[2]); // error: already declared
enum colour { RED };
typedef enum colour shade;
typedef unsigned shade; // error: already declared
void both(int (*)[], int (*)[2]), both(int (*)[3], int (*)[]);
void both(int (*)[], int (*)[4]); // error: conflicting types
extern int *restrict alone;
extern int *alone; // error: conflicting types
int old(a) int a; { return a; }
int old(int, int); // error: does not match the definition
int old(int), old();
static int hidden;
void hiding(int hidden) { { extern int hidden; } } // error: declared `static` before
enum outer { INNER = sizeof(enum outer { OTHER }) }; // error: defined again
