// flags: -pedantic-errors
/* What C11 6.7.9 forbids. */
int empty[1] = {}; // error: empty braces
int twice = {{1}}; // error: double braces
int more[1] = {1, 2}; // error: too many initializers
int range[3] = {[0 ... 2] = 1}; // error: a range
int bare[2] = {[1] 1}; // error: without `=`
struct { int x; } old = {x: 1}; // error: with `:`
struct { int x, list[]; } open = {1, {2}}; // error: values for a flexible array
