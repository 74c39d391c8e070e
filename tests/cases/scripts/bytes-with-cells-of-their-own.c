/* Memory that is only used a byte at a time gets a cell for each byte. Any other use of it,
   however indirect, must keep it in words. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char plain[8], high[] = "caf\351 au lait", copied[8], kept[8], tested[8] = "abc";
unsigned char table[4] = {200, 0, 7, 255};
char *holder[1];

int sum(const char *bytes, int count) {
  int total = 0;
  while (count--) total = total * 3 + *bytes++;
  return total;
}

int word_at(const char *bytes) {
  int word;
  memcpy(&word, bytes, 4);
  return word;
}

int main(void) {
  char *block = malloc(6);
  for (int i = 0; i < 6; i++) {
    plain[i] = block[i] = 125 + i;
    copied[i] = kept[i] = 'a' + i;
    table[i % 4] += 100;
  }
  printf("%d %d %d\n", sum(plain, 8), sum(high, 6), (unsigned char)plain[4]);
  printf("%d %d %d %d\n", table[0], (signed char)table[3], table[1], sum(block, 6));
  free(block);
  int *words = calloc(2, 4);
  printf("%d %d\n", words[0], words[1]);

  holder[0] = kept;
  holder[0][1] = 'X';
  printf("%x %c%c\n", word_at(copied + 1), kept[1], holder[0][2]);
  for (int i = 0; i < 2; i++)
    if (i && (tested[i] = 'Y', word_at(tested) > 0)) printf("%s %s\n", tested, high + 5);
}
