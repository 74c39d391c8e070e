#include <stddef.h>
#include <stdio.h>

static const wchar_t wide[] = L"aé€😀" "z";
static const unsigned short utf16[] = u"é😀";
static const unsigned utf32[] = U"\u20ac\U0001F600";
static const char utf8[] = u8"é\u20ac";

#define DUMP(array) do { \
    for (size_t i = 0; i < sizeof array / sizeof *array; i++) printf("%x ", (unsigned)array[i]); \
    putchar('\n'); \
  } while (0)

int main(void) {
  wchar_t local[4] = L"\x1234\777";
  DUMP(wide);
  DUMP(utf16);
  DUMP(utf32);
  DUMP(utf8);
  DUMP(local);
  printf("%x %x %x %zu %zu %x\n", L'€', u'é', U'😀', sizeof u'a', sizeof L"ab", L"xy"[1]);
  return 0;
}
// germ: refuses outside germ's C: L
