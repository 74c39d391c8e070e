int main(void) {
  puts("still runs"); // warning: implicit declaration of function `puts`
  return 0;
}
// germ: refuses undeclared: puts
