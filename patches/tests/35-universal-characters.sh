# Names of one to four bytes, each followed by a hexadecimal digit.
cat >test.c <<'END'
#include <assert.h>
#include <string.h>
int main(void) {
  assert(!strcmp("\u0024a\u00efb\u20acc\U0001F331d", "$a\303\257b\342\202\254c\360\237\214\261d"));
  assert(L"\u20acc"[0] == 0x20ac);
}
END
"$TCC" -Werror test.c -o test
./test
