// not on sh, awk: it needs a kernel
/* Random strings that touch an unmapped page, or straddle two mapped ones, against plain loops. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>

enum { PAGE = 4096, AREA = 2 * PAGE };
static char *areas[3], expected[AREA];
static unsigned state = 1, failures, turn;

#define CHECK(fact) ((fact) || ++failures > 9 || printf("turn %u: %s\n", turn, #fact))

static size_t below(size_t bound) { return ((state = state * 1664525 + 1013904223) >> 8) % bound; }
static char letter(void) { return "aaaaabbAc\341"[below(10)]; }
static int sign(int value) { return (value > 0) - (value < 0); }

static char *room(char *area, size_t size) {
  size_t starts[] = {0, below(33), PAGE - below(size + 1), AREA - size - below(33), AREA - size};
  return area + starts[below(5)];
}

/* Much like `model`, between zeros and letters that are not its own. */
static char *text_in(char *area, size_t length, const char *model) {
  char *text = room(area, length + 1), *at;
  for (at = text - area < 16 ? area : text - 16; at < text + length + 17 && at < area + AREA; at++)
    *at = below(4) ? letter() : 0;
  for (at = text; at < text + length; at++) {
    *at = *model && below(length + 8) ? *model : letter();
    model += *model != 0;
  }
  *at = 0;
  return text;
}

static int order(const char *a, const char *b, size_t count, int ends, int folds) {
  for (; count--; a++, b++) {
    int x = (unsigned char)*a, y = (unsigned char)*b;
    if (folds) x = tolower(x), y = tolower(y);
    if (x != y || (ends && !x)) return sign(x - y);
  }
  return 0;
}

static char *find(char *at, int wanted, size_t count, int step) {
  for (; count--; at += step)
    if (*at == (char)wanted) return at;
  return NULL;
}

static void compare(char *a, size_t length, char *b, size_t other) {
  size_t count = below(length + 20), shared = below((length < other ? length : other) + 2);
  CHECK(sign(strcmp(a, b)) == order(a, b, -1, 1, 0));
  CHECK(sign(strncmp(a, b, count)) == order(a, b, count, 1, 0));
  CHECK(sign(strcasecmp(a, b)) == order(a, b, -1, 1, 1));
  CHECK(sign(strncasecmp(a, b, count)) == order(a, b, count, 1, 1));
  CHECK(sign(memcmp(a, b, shared)) == order(a, b, shared, 0, 0));
}

static void search(char *a, size_t length) {
  int wanted = below(4) ? letter() + 256 * (int)below(2) : "z"[below(2)];
  size_t count = below(length + 2), size = below(below(8) ? 7 : 60), inside = 0, outside = 0;
  char *set = text_in(areas[2], size, a + below(length + 1)), *at = a;
  CHECK(strlen(a) == length);
  CHECK(strchr(a, wanted) == find(a, wanted, length + 1, 1));
  CHECK(strrchr(a, wanted) == find(a + length, wanted, length + 1, -1));
  CHECK(memchr(a, wanted, count) == find(a, wanted, count, 1));
  CHECK(memchr(a, 0, (size_t)-1 >> 1) == a + length);
  while (find(set, a[inside], size, 1)) inside++;
  while (!find(set, a[outside], size + 1, 1)) outside++;
  CHECK(strspn(a, set) == inside && strcspn(a, set) == outside);
  while (at && order(at, set, size, 1, 0)) at = *at ? at + 1 : NULL;
  CHECK(strstr(a, set) == at);
}

static void copy(char *a, size_t length) {
  size_t size = length + 24, count = below(size), to = below(size - count), from = below(size - count);
  size_t i, kind = below(4);
  char *block = room(areas[2], size);
  for (i = 0; i < size; i++) expected[i] = block[i] = 1 + i % 251;
  if (kind == 0) {
    for (i = 0; i < count; i++) expected[to + i] = block[from + i];
    CHECK(memmove(block + to, block + from, count) == block + to);
  } else if (kind == 1) {
    for (i = 0; i < count; i++) expected[to + i] = i < length ? a[i] : 0;
    CHECK(strncpy(block + to, a, count) == block + to);
  } else {
    for (i = 0; i <= length; i++) expected[5 + i] = a[i];
    block[5] = 0;
    CHECK(kind == 2 ? strcpy(block + 5, a) == block + 5 : strcat(block, a) == block);
  }
  CHECK(!order(block, expected, size, 0, 0));
}

int main(void) {
  for (int i = 0; i < 3; i++) {
    areas[i] = (char *)mmap(0, AREA + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) + PAGE;
    if (mprotect(areas[i], AREA, PROT_READ | PROT_WRITE)) return 1;
  }
  for (turn = 0; turn < 20000; turn++) {
    size_t length = below(turn % 64 ? 70 : 1500), other = below(3) ? length : below(length + 4);
    char *a = text_in(areas[0], length, "");
    compare(a, length, text_in(areas[1], other, a), other);
    search(a, length);
    copy(a, length);
  }
  /* Repetitive text, where most places nearly match. */
  memset(areas[0], 'a', AREA);
  strcpy(areas[0] + AREA - 2, "b");
  CHECK(strstr(areas[0], areas[0] + AREA - 300) == areas[0] + AREA - 300);
  printf("%u failures\n", failures);
  return 0;
}
// germ: refuses never defined: strcasecmp
