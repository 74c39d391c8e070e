/* Pointers step, compare and subtract by the size of their target.
// germ-min: runs
*/
#include "parts/show.c"

struct Triple {
  int first;
  int second;
  int third;
};

struct Triple triples[4];
char *texts[2];

void *unchanged(void *pointer) {
  return pointer;
}

int main(void) {
  char bytes[5];
  int words[300];
  for (int i = 0; i < 300; i++) words[i] = i * i;
  for (int i = 0; i < 5; i++) bytes[i] = 126 + i;
  int *word = unchanged(words + 299);
  show("old value", *word--);
  show("new value", *word);
  word -= 8;
  show("backwards", word[-1] + *(word - 2));
  show("difference", (word - words) * 1000 + (words - word));
  show("signed bytes", bytes[1] * 1000 + bytes[2]);
  struct Triple *triple = triples;
  triple++;
  triple += 2;
  triple->third = 9;
  show("structs", triples[3].third * 100 + (triple - triples) * 10 + (triple > &triples[2]));
  char **text = texts;
  texts[1] = "second";
  text++;
  show(*text, (*text)[1] + **text + !texts[0]);
}
