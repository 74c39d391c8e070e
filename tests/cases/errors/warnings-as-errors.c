// flags: -Werror
int main(void) {
  return puts("undeclared"); // error: implicit declaration of function `puts`
}
