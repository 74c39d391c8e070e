// flags: -w
int main(void) {
  puts("undeclared");
  return 0;
}
