/* The core's part of <math.h>. */
double ldexp(double, int);
