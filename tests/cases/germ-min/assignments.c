/* Each assignment operator, on each kind of place.
// germ-min: runs
*/
#include "parts/show.c"

struct Box {
  char byte;
  int word;
};

int global;
int words[3];
struct Box box;

void update(int *place) {
  *place = 100;
  *place += 7;
  *place -= 2;
  *place *= 3;
  *place /= -2;
  *place %= 100;
  *place &= 0xff;
  *place |= 0x300;
  *place ^= 5;
  *place <<= 4;
  *place >>= 2;
}

int main(void) {
  int local;
  int index = 0;
  update(&local);
  update(&global);
  update(&box.word);
  show("through pointers", local + global + box.word);
  local -= global - 1;
  global *= local + 1;
  box.word /= 4;
  show("directly", local + global + box.word);
  words[index++] += 5;
  words[index++] -= words[0];
  show("place found once", index * 100 + words[0] * 10 + words[1]);
  box.byte = 0x17f;
  box.byte += 1;
  show("a char wraps", box.byte);
  show("its neighbour stays", box.word);
}
