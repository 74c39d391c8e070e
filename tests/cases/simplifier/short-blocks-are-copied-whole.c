// Native code copies and fills a few bytes without a call.
#include <stdio.h>
#include <string.h>

static char text[48];
static int calls;

static char *fresh(void) {
  for (int i = 0; i < 47; i++) text[i] = 'A' + i;
  calls++;
  return text;
}

#define TRY(count) \
  puts((char *)memmove(fresh() + 1, text, count) - 1); \
  puts(memmove(text, fresh() + 3, count)); \
  puts((char *)memset(fresh() + 2, 0x100 + '.', count) - 2)

static unsigned short unaligned(const char *at) {
  unsigned short value;
  memcpy(&value, at, sizeof value);
  return value;
}

int main(void) {
  char *at = text;
  float one = 1;
  unsigned bits;
  long long filled;
  TRY(0); TRY(1); TRY(7); TRY(18); TRY(32); TRY(35);
  memcpy(at++, "xy", 2);
  memcpy(&bits, &one, sizeof bits);
  memset(&filled, 0x81, sizeof filled);
  printf("%d %x %x %llx\n", calls, unaligned(at), bits, filled);
  return 0;
}
