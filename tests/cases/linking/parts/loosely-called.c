#include <stdio.h>

int first_of_two(int a, int b) { return b ? first_of_two(a, b - 1) : a; }
int ignores_arguments(void) { return 9; }
int result_ignored(int n) { return printf("%d\n", n); }
