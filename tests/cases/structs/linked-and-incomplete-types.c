#include <stdio.h>

struct owner;
struct pet { const char *name; struct owner *owner; struct pet *next; };
struct owner { const char *name; struct pet *first; };

static struct owner ann;
static struct pet pets[] = {{"cat", &ann, &pets[1]}, {"dog", &ann, pets + 2}, {"eel", &ann, 0}};
static struct owner ann = {"Ann", pets};

int main(void) {
  for (struct pet *pet = ann.first; pet; pet = pet->next) printf("%s of %s\n", pet->name, pet->owner->name);
  {
    struct owner;
    struct link { struct owner *to; } link;
    struct owner { int number; } inner = {5};
    link.to = &inner;
    printf("%d\n", link.to->number);
  }
  return 0;
}

