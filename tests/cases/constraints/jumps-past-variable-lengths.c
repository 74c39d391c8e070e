/* C11 6.8.6.1p1 and 6.8.4.2p2: the jump would skip the evaluation of the length. */
void named(int n) { goto in; typedef int row[n]; in:; } // error: no jump may enter
void pointed(int n) { { int (*p)[n]; in:; } goto in; } // error: no jump may enter
void returned(int n) { goto in; int (*(*f)(void))[n]; in:; } // error: no jump may enter
void chosen(int n) { switch (n) { typedef int row[n]; default:; } } // error: no jump may enter
void within(int n) { typedef int row[n]; again: { goto out; } out: if (n--) goto again; }
void over(int n) { goto out; { typedef int row[n]; } out:; }
