/* Many constructs of the subset, in one program.
// germ-min: runs
*/
int write(int file, char *bytes, int count);

enum Colour { RED, GREEN = 5, BLUE, BELOW = -2, LETTER = 'a' + 1 + BLUE, };

struct Item {
  char tag;
  int weight;
  char name[3];
  struct Item *next;
};

struct Shelf {
  enum Colour colour;
  char padding[200];
  struct Item items[3];
};

struct Shelf shelf;
int calls;

int is_odd(int n);

void put(char byte) {
  write(1, &byte, 1);
}

void put_number(int n) {
  if (n < 0) put('-');
  if (n < 0) n = -n;
  if (n > 9) put_number(n / 10);
  put('0' + n % 10);
}

void show(char *label, int value) {
  while (*label) put(*label++);
  put(' ');
  put_number(value);
  put('\n');
}

int is_even(int n) {
  return !n || is_odd(n - 1);
}

int is_odd(int n) {
  return n && is_even(n - 1);
}

int counted(int value) {
  calls += 10;
  return value;
}

struct Item *item(int index) {
  calls++;
  return shelf.items + index;
}

void show_structs(void) {
  struct Item local;
  struct Item *link = &local;
  struct Item **indirect = &link;
  for (int i = 0; i < 3; i++) {
    link->next = item(i);
    *indirect = (*indirect)->next;
    link->weight = i + 1;
    link->name[2] = 200;
  }
  item(1)->weight *= 7;
  item(2)->weight--;
  link->name[2] += 60;
  show("weights", local.next->weight * 1000 + shelf.items[1].weight * 10 + link->weight);
  show("signed char", local.next->name[2]);
  show("wrapped char", link->name[2]);
  show("distance", link-- - local.next);
  show("stepped back", link == &shelf.items[1]);
  show("null arm", ((calls ? link : 0) + 1)->weight + ((!calls ? 0 : link) + 1)->weight);
  show("calls", calls);
}

void show_assignments(void) {
  int n = 100;
  n -= 1;
  n /= 2;
  n %= 30;
  n <<= 3;
  n |= 5;
  n ^= 0xff;
  n &= 0176;
  n >>= 1;
  show("compound", n);
  calls = 0;
  calls += counted(1);
  show("call before update", calls);
  show("short circuit", (0 && counted(1)) + (2 || counted(1)) + (3 && counted(4)) + calls);
}

void show_loops(void) {
  int total = 0;
  for (int i = 0; i < 9; i++) {
    int j = 0;
    if (i == 2) continue;
    else if (i == 5) break;
    while (1) {
      if (j++ == i) break;
      if (j & 1) continue;
      total += j;
    }
  }
  for (int i = 3; i; i--);
  show("loops", total);
}

int main(void) {
  show("enums", RED + BLUE * BELOW + LETTER);
  show("\"escapes\" \\ \'", '\n' + '\'');
  show("precedence", 1 + 2 * 3 - 8 / 2 / 2 - -7 % 4 + (1 << 2 + 1) + (~5 >> 1));
  show("recursion", is_even(10) * 10 + is_odd(10));
  show_structs();
  show_assignments();
  show_loops();
}
