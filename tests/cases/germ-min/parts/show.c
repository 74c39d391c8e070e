/* Output for programs that have only the system calls. */
int write(int file, char *bytes, int count);

void put(char byte) {
  write(1, &byte, 1);
}

void put_text(char *text) {
  while (*text) put(*text++);
}

/* Works on the negative value, which every int has. */
void put_digits(int negative) {
  if (negative < -9) put_digits(negative / 10);
  put('0' - negative % 10);
}

void show(char *label, int value) {
  put_text(label);
  put_text(value < 0 ? " -" : " ");
  put_digits(value < 0 ? value : -value);
  put('\n');
}
