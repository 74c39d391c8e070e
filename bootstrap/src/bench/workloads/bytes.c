/* Loads and stores of bytes: recases, reverses and searches text. */
#include <stdio.h>

char buffer[128];

int is_lower(int c) { return c >= 'a' && c <= 'z'; }

int copy_capitalised(char *to, char *from) {
  int size = 0;
  int starts_word = 1;
  while (from[size]) {
    to[size] = from[size];
    if (starts_word && is_lower(from[size])) to[size] -= 32;
    starts_word = from[size] == ' ';
    size++;
  }
  to[size] = 0;
  return size;
}

void reverse(char *first, char *last) {
  int kept;
  while (first < last) {
    kept = *first;
    *first = *last;
    *last = kept;
    first++;
    last--;
  }
}

int occurrences(char *text, char *pattern) {
  int matched;
  int count = 0;
  for (; *text; text++) {
    matched = 0;
    while (pattern[matched] && text[matched] == pattern[matched]) matched++;
    if (!pattern[matched]) count++;
  }
  return count;
}

int main(void) {
  int round, size;
  int sum = 0;
  for (round = 0; round < 150 * SCALE; round++) {
    size = copy_capitalised(buffer, "a seed, then a stem, then the leaves: these are the three stages of the sprout");
    reverse(buffer + round % 40, buffer + size - 1);
    sum = (sum * 7 + occurrences(buffer, "ehT") + buffer[round % size]) % 999983;
  }
  printf("%d\n", sum);
  return 0;
}
