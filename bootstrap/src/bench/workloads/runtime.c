/* One part of the C library, chosen by name, on SCALE items. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned state = 1;

static unsigned next_random(void) {
  state = state * 1664525 + 1013904223;
  return state >> 8;
}

static unsigned use_malloc(void) {
  char **blocks = calloc(SCALE, sizeof *blocks);
  unsigned sum = 0;
  for (int turn = 0; turn < 4 * SCALE; turn++) {
    char **slot = &blocks[next_random() % SCALE];
    if (*slot) sum += **slot;
    free(*slot);
    *slot = malloc(1 + next_random() % 48);
    **slot = turn & 63;
  }
  return sum;
}

static unsigned use_memcpy(void) {
  char *from = malloc(8 * SCALE + 4), *to = malloc(8 * SCALE);
  unsigned sum = 0;
  for (int i = 0; i < 8 * SCALE + 4; i++) from[i] = i & 63;
  for (int turn = 0; turn < 40; turn++) {
    /* Every fourth copy is misaligned. */
    memcpy(to, from + (turn % 4 == 3), 8 * SCALE);
    sum += to[next_random() % (8 * SCALE)];
  }
  return sum;
}

/* Measures, searches and compares the ends of a text, of every length up to its own. */
static unsigned use_strings(void) {
  static char text[200], copy[200];
  unsigned sum = 0;
  for (int i = 0; i < 199; i++) text[i] = copy[i] = 'a' + i % 25;
  for (int turn = 0; turn < 2 * SCALE; turn++) {
    int start = next_random() % 199;
    sum += strlen(text + start) + !strchr(text + start, 'z') + !strcmp(text + start, copy + start);
  }
  return sum;
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static unsigned use_qsort(void) {
  int *numbers = malloc(SCALE * sizeof *numbers);
  unsigned sum = 0;
  for (int i = 0; i < SCALE; i++) numbers[i] = next_random();
  qsort(numbers, SCALE, sizeof *numbers, compare);
  for (int i = 0; i < SCALE; i++) sum = sum * 3 + numbers[i];
  return sum;
}

static unsigned use_printf(void) {
  unsigned sum = 0;
  for (int i = 0; i < SCALE; i++) sum += printf("%6d %-8s %08x\n", i, i & 1 ? "odd" : "even", next_random());
  return sum;
}

static unsigned use_file(void) {
  char line[64];
  unsigned sum = 0;
  FILE *file = fopen("runtime.txt", "w");
  for (int i = 0; i < SCALE; i++) {
    fputs("a line of text that ends in ", file);
    putc('a' + i % 26, file);
    putc('\n', file);
  }
  fclose(file);
  file = fopen("runtime.txt", "r");
  while (fgets(line, sizeof line, file)) sum = sum * 3 + line[28];
  fclose(file);
  return sum;
}

int main(int count, char **arguments) {
  static const struct { const char *name; unsigned (*use)(void); } parts[] = {
    {"malloc", use_malloc}, {"memcpy", use_memcpy}, {"strings", use_strings},
    {"qsort", use_qsort}, {"printf", use_printf}, {"file", use_file},
  };
  for (size_t i = 0; count == 2 && i < sizeof parts / sizeof *parts; i++) {
    if (strcmp(arguments[1], parts[i].name) == 0) return printf("%u\n", parts[i].use()) < 0;
  }
  return 2;
}
