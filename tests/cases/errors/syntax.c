int first(void) {
  return 1 + ; // error: expected an expression
}

int second(void) {
  return (2; // error: expected `)`
}

int third(void) {
  return 3 // error: expected `;`
}
