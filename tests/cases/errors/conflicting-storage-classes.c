int sum(int a, int a); // error: `a` is already declared

static int hidden;
int hidden = 3; // error: was declared `static` before

int main(void) {
  static int inner(void); // error: cannot be declared `static`
  static int count;
  extern int count; // error: `count` is already declared
  return 0;
}
