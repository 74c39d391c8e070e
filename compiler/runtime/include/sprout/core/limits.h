/* The core's part of <limits.h>. */
#define INT_MIN (-2147483647 - 1)
#define INT_MAX 2147483647
#define PATH_MAX 4096
