// The heap grows inside the value of a store, by small steps and then by one large one.
// args: first "and a second"
#include <stdio.h>
#include <stdlib.h>

struct node {
  int number;
  char *text;
  struct node *next;
};

static struct node *make(int number, int size) {
  struct node *node = malloc(sizeof *node);
  node->text = malloc(size);
  node->text[0] = node->text[size - 1] = number;
  node->number = size;
  node->next = NULL;
  return node;
}

int main(int count, char **words) {
  struct node *first = make(1, 1), *last = first;
  int size, number = 1, sum = 0;
  for (size = 100; size < 300000; size += size / 2, last = last->next) last->next = make(++number, size);
  last->next = make(++number, 40000000);
  for (; first; first = first->next) sum += first->text[0] * first->text[first->number - 1];
  printf("%d %d %s\n", number, sum, words[count - 1]);
}
