# Static and local objects get the same, right values.
cat >test.c <<'END'
#include <assert.h>
#include <string.h>
struct point { short x, y; };
struct figure {
  char name[8];
  struct point corners[3];
  int : 32;
  struct { int low, high; };
  const char *labels[3];
  int last;
};
#define VALUE {.name = "console", .corners[0] = {7, 7}, .corners[1].y = 1, 2, 3, 4, .high = 5, "a", \
  .labels[0 ... 2] = "b", .labels[1] = 0, .last = 1, last: 2, .corners[0] = {.y = 6}, .name = {"aux",}}
static void check(struct figure *f) {
  assert(!memcmp(f->name, "aux\0\0\0\0", 8));
  assert(!memcmp(f->corners, (short[]){0, 6, 0, 1, 2, 3}, sizeof f->corners));
  assert(f->low == 4 && f->high == 5 && f->last == 2);
  assert(*f->labels[0] == 'b' && !f->labels[1] && *f->labels[2] == 'b');
}
struct figure fixed = VALUE;
struct link { void *to; int n; } ring[] = {ring + 1, 1, ring, 2};
int main(void) {
  struct figure local = VALUE;
  struct point home = {4, 9};
  struct { struct point at; int weight; } pins[] = {home, 10, 1, 2, 20, home};
  int rows[][2] = {[0 ... 1] = {1, 2}, 3, [3][1] = 4, 5};
  check(&fixed);
  check(&local);
  assert(sizeof pins / sizeof *pins == 3 && pins[1].weight == 20 && pins[2].at.y == 9);
  assert(sizeof ring / sizeof *ring == 2 && ring[1].to == ring);
  assert(sizeof rows == 10 * sizeof(int) && !memcmp(rows, (int[]){1, 2, 1, 2, 3, 0, 0, 4, 5, 0}, sizeof rows));
}
END
"$TCC" -Werror test.c -o test
./test
