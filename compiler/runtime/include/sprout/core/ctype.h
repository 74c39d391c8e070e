/* The core's part of <ctype.h>. */
int isalpha(int);
int isdigit(int);
int isspace(int);
int tolower(int);
