int number = 1;
int number = 2; // error: `number` is defined twice
long conflicting;
char conflicting; // error: conflicting types for `conflicting`
struct tag { int a; };
struct tag { int b; }; // error: `struct tag` is defined twice
struct twins { int a; char a; }; // error: duplicate member `a`

void locals(void) {
  int local;
  int local; // error: `local` is already declared in this scope
here:
here:; // error: label `here` is defined twice
}
