/* A heap that grows with SCALE: builds a list of records with names, and walks it twice. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Record {
  int number;
  char *name;
  struct Record *link;
} Record;

int main(void) {
  Record *first = NULL;
  int sum = 0;
  for (int i = 0; i < SCALE; i++) {
    Record *record = malloc(sizeof *record);
    record->number = i;
    record->name = malloc(8);
    for (int k = 0; k < 7; k++) record->name[k] = 'a' + (i + k) % 26;
    record->name[7] = 0;
    record->link = first;
    first = record;
  }
  for (int turn = 0; turn < 2; turn++) {
    for (Record *record = first; record; record = record->link) {
      sum = (sum * 3 + record->number) % 999983;
      for (char *letter = record->name; *letter; letter++) sum += *letter;
    }
  }
  printf("%d\n", sum);
}
