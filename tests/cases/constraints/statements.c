// flags: -pedantic-errors
/* What C11 6.8 forbids. */
void lasting(void) { for (static int i;;) break; } // error: only automatic variables
void ending(void) { end: } // error: label at the end
void declaring(void) { start: int x; } // error: label before a declaration
void ranging(int x) { switch (x) { case 1 ... 2:; } } // error: a range
void computed(void *to) { goto *to; } // error: `goto *`
void passing(void) { return ending(); } // error: returning an expression
void valued(void) { return 1; } // error: cannot return a value
int bare(void) { return; } // error: needs a value
void tagging(void) { for (enum { A } x;;) break; } // error: a type in a `for`
void local(void) { __label__ here; here:; } // error: a local label
int selecting(void) { if (sizeof(enum { INSIDE })) {} return INSIDE; } // error: not declared
int excused(void) { return __extension__ ({ 1; }); }
