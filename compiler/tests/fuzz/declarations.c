/* A starting point for the fuzzer: types, declarators and initializers. */
typedef struct node { struct node *next; int key : 5, : 0; unsigned long long wide : 40; char tail[]; } node;
union value { float real; short halves[2]; struct { char low, high; }; };
struct __attribute__((packed)) pair { char tag; long double weight; };
enum colour { RED = -1, GREEN = 1 << 4, BLUE };
_Static_assert(sizeof(union value) == 4 && _Alignof(node) > 1, "sizes");

static const char *names[] = { "one", [3] = "four" + 1, [5 ... 6] = 0 };
union value values[2][2] = { { { 1.5f }, { .halves[1] = BLUE } }, [1][0].high = 'x' };
struct pair pairs[] = { 1, 2.0L, { 'b', 0x1p-3 } };
_Alignas(8) int wide[4] = L"abc", *inner = &wide[2], tentative;
node head = { &head, 3, 1ULL << 33 };
extern int maybe __attribute__((weak));

static int old(a, b) char a; double b; { return a + b; }
int other(int, double) __attribute__((alias("old")));
static union value pick(int rows, union value table[][2], int (*choose)()) { return table[rows][choose(0, 0.5)]; }

int _start(void) {
  typeof(head) *copy = &(node){ .key = _Generic(names[0], char *: 1, default: 2) };
  static _Bool seen = 1.0;
  int size = __builtin_offsetof(struct pair, weight), grid[size][size + 1];
  struct pair local = pairs[seen];
  copy->wide += pick(*inner, values, old).low + sizeof grid + (&maybe != 0);
  grid[0][tentative] = local.weight * head.key++;
  return (int)copy->wide + *names[grid[0][0]];
}
