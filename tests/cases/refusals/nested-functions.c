int outer(void) {
  int inner(void) { return 1; } // error: nested functions are not supported
}
