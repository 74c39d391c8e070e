/* Heap structures: fills a chained hash table, looks keys up, and frees it. */
#include <stdio.h>
#include <stdlib.h>

#define BUCKETS 61

typedef struct Entry {
  int key;
  int count;
  struct Entry *next;
} Entry;

Entry *buckets[BUCKETS];

Entry *find(int key) {
  Entry *entry = buckets[key % BUCKETS];
  while (entry && entry->key != key) entry = entry->next;
  return entry;
}

void tally(int key) {
  Entry *entry = find(key);
  if (!entry) {
    entry = malloc(sizeof(Entry));
    entry->key = key;
    entry->count = 0;
    entry->next = buckets[key % BUCKETS];
    buckets[key % BUCKETS] = entry;
  }
  entry->count += 1;
}

int drain(int sum) {
  int i;
  Entry *entry;
  for (i = 0; i < BUCKETS; i++) {
    while (buckets[i]) {
      entry = buckets[i];
      buckets[i] = entry->next;
      sum = (sum * 3 + entry->key * entry->count) % 999983;
      free(entry);
    }
  }
  return sum;
}

int main(void) {
  int round, i;
  int state = 7;
  int sum = 0;
  for (round = 0; round < 6 * SCALE; round++) {
    for (i = 0; i < 1000; i++) {
      state = (state * 421 + 17117) % 81000;
      tally(state / 100);
    }
    sum = drain(sum);
  }
  printf("%d\n", sum);
  return 0;
}
