/* qsort is a merge sort: never worse than n log n, and stable like glibc's, so that equal items
   print in the same order. Without memory it falls back on a heap sort. */
#include <stdlib.h>
#include <string.h>

typedef int sort_order(const void *, const void *);

/* Merges the sorted runs [left, middle) and [middle, end). The first is set aside in `spare`. */
static void sort_merge(char *left, char *middle, char *end, size_t size, sort_order *compare,
                       char *spare) {
  char *spare_end = spare + (middle - left), *from;
  int is_word = size == 4 && !((size_t)left & 3);
  memcpy(spare, left, middle - left);
  for (; spare < spare_end && middle < end; left += size) {
    if (compare(spare, middle) <= 0) {
      from = spare;
      spare += size;
    } else {
      from = middle;
      middle += size;
    }
    if (is_word) *(int *)left = *(int *)from;
#ifdef __LP64__
    else if (size == 8) *(long *)left = *(long *)from;
#endif
    else memcpy(left, from, size);
  }
  if (spare < spare_end) memcpy(left, spare, spare_end - spare);
}

/* Runs are merged like the carries of a counter: as early as a recursive sort would, while they
   are still in the cache, but with no recursion for a script to pay for. */
static void sort_by_merging(char *items, size_t count, size_t size, sort_order *compare,
                            char *spare) {
  size_t done, run;
  char *end;
  for (done = 2; done <= count; done += 2) {
    end = items + done * size;
    for (run = 1; !(done & run); run *= 2)
      sort_merge(end - 2 * run * size, end - run * size, end, size, compare, spare);
  }
  /* One run is left for each bit of the count, the longest first. */
  end = items + count * size;
  for (done = count & (count - 1); done; done &= done - 1)
    sort_merge(items + (done & (done - 1)) * size, items + done * size, end, size, compare, spare);
}

static void sort_swap(char *a, char *b, size_t size) {
  for (; size; size--) {
    char byte = *a;
    *a++ = *b;
    *b++ = byte;
  }
}

static void sort_in_place(char *items, size_t count, size_t size, sort_order *compare) {
  size_t start = count / 2, parent, child;
  while (count > 1) {
    if (start) start--;
    else sort_swap(items, items + --count * size, size);
    for (parent = start; (child = 2 * parent + 1) < count; parent = child) {
      if (child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0)
        child++;
      if (compare(items + parent * size, items + child * size) >= 0) break;
      sort_swap(items + parent * size, items + child * size, size);
    }
  }
}

void qsort(void *items, size_t count, size_t size, sort_order *compare) {
  int nearby[256];
  char *spare = count * size <= sizeof nearby ? (char *)nearby : malloc(count * size);
  if (spare) sort_by_merging(items, count, size, compare, spare);
  else sort_in_place(items, count, size, compare);
  if (spare != (char *)nearby) free(spare);
}
