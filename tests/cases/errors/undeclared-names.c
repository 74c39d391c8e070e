struct point { int x; };

int sum(struct point p) {
  int a = missing; // error: `missing` is not declared
  int b = p.y; // error: has no member `y`
  integer c; // error: unknown type name `integer`
  return a + b;
}

void jump(void) {
  goto nowhere; // error: label `nowhere` is not defined
}
