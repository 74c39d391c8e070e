/* Members, nesting, links, and names that tags, members and variables share.
// germ-min: runs
*/
#include "parts/show.c"

struct node;

struct point {
  char name[3];
  int node;
};

struct node {
  struct node *next;
  char far[1000];
  struct point points[2];
  struct point point;
};

struct node first;

struct node *last_of(struct node *node) {
  while (node->next) node = node->next;
  return node;
}

int main(void) {
  struct node second;
  struct point *point = &second.point;
  show("globals start as zero", first.points[1].node + first.far[999] + !first.next);
  first.next = &second;
  second.next = 0;
  point->node = 3;
  last_of(&first)->points[1].node = 4;
  (*first.next).points[1].name[2] = 'x';
  second.point.node++;
  show("members", first.next->point.node * 10 + second.points[1].node);
  show("array member", second.points[1].name[2]);
}
