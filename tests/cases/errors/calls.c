int two(int, int);
void nothing(void);

void call(int number) {
  two(1); // error: too few arguments: expected 2, found 1
  two(1, 2, 3); // error: too many arguments: expected 2, found 3
  number(); // error: expected a function
  number = nothing(); // error: found `void`
}
