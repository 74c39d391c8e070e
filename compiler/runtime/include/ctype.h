/* Character classes of the C locale. */
#ifndef _CTYPE_H
#define _CTYPE_H

#include <sprout/core/ctype.h>

int isalnum(int);
int isascii(int);
int isblank(int);
int iscntrl(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isupper(int);
int isxdigit(int);
int toascii(int);
int toupper(int);

#endif
