/* Character classes of the C locale, by comparison: a table would cost a script 256 cells. */
#include <ctype.h>

int isdigit(int c) { return c >= '0' && c <= '9'; }

int islower(int c) { return c >= 'a' && c <= 'z'; }

int isupper(int c) { return c >= 'A' && c <= 'Z'; }

int isalpha(int c) { return islower(c) || isupper(c); }

int isspace(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

int tolower(int c) { return isupper(c) ? c + ('a' - 'A') : c; }
