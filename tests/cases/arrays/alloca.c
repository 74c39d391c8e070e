#include <alloca.h>
#include <stdio.h>
#include <string.h>

struct node { int value; struct node *next; };

static int sum_to(int n) {
  struct node *list = NULL;
  int sum = 0;
  for (int i = 1; i <= n; i++) {
    struct node *node = alloca(sizeof *node + i);
    *node = (struct node){i, list};
    list = node;
  }
  if (n) sum = sum_to(n - 1);
  for (; list; list = list->next) sum += list->value;
  return sum;
}

int main(void) {
  printf("%d %s %d\n", 1, strcpy(alloca(8), "between"), sum_to(4));
  return 0;
}
// germ: refuses a compound literal
